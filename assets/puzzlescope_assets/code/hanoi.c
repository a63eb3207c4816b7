/* The functions of hanoi/textbook.py in C, line for line apart from closing braces. */

void hanoi(int n, char source, char target, char via) {
    if (n == 0)
        return;
    hanoi(n - 1, source, via, target);
    printf("%c -> %c\n", source, target);
    hanoi(n - 1, via, target, source);
}

void cyclic(int n, char source, char target, char via) {
    if (n == 0)
        return;
    if (target == (source == 'c' ? 'a' : source + 1)) {
        cyclic(n - 1, source, via, target);
        printf("%c -> %c\n", source, target);
        cyclic(n - 1, via, target, source);
    } else { // disc n must stop over on via
        cyclic(n - 1, source, target, via);
        printf("%c -> %c\n", source, via);
        cyclic(n - 1, target, source, via);
        printf("%c -> %c\n", via, target);
        cyclic(n - 1, source, target, via);
    }
}

void adjacent(int n, char source, char target, char via) {
    if (n == 0)
        return;
    adjacent(n - 1, source, target, via);
    printf("%c -> %c\n", source, via);
    adjacent(n - 1, target, source, via);
    printf("%c -> %c\n", via, target);
    adjacent(n - 1, source, target, via);
}

// A set of pegs has one bit for each.
int bit(char peg) {
    return 1 << (peg - 'a');
}

char first(int pegs) {
    return pegs & 1 ? 'a' : first(pegs >> 1) + 1;
}

int size(int pegs) {
    return pegs ? (pegs & 1) + size(pegs >> 1) : 0;
}

double fewest[65][5];
int best[65][5];
// How many of n discs to set aside, with so many spare pegs. It notes their fewest moves too.
int best_k(int n, int spares) {
    if (n == 0 || fewest[n][spares] > 0)
        return best[n][spares];
    best[n][spares] = n - 1;
    best_k(n - 1, spares);
    fewest[n][spares] = 2 * fewest[n - 1][spares] + 1;
    for (int k = n - 2; k >= 1 && spares > 1; k--) {
        best_k(n - k, spares - 1);
        double moves = 2 * fewest[k][spares] + fewest[n - k][spares - 1];
        if (moves <= fewest[n][spares]) {
            fewest[n][spares] = moves;
            best[n][spares] = k;
        }
    }
    return best[n][spares];
}

void frame_stewart(int n, char source, char target, int spares) {
    if (n == 0)
        return;
    int k = best_k(n, size(spares));
    char via = first(spares); // k discs wait here
    int rest = spares - bit(via);
    frame_stewart(k, source, via, rest | bit(target));
    if (n - k == 1)
        printf("%c -> %c\n", source, target);
    else
        frame_stewart(n - k, source, target, rest);
    frame_stewart(k, via, target, rest | bit(source));
}

int discs[3][64], height[3];
void push(char peg, int disc) {
    discs[peg - 'a'][height[peg - 'a']++] = disc;
}

int pop(char peg) {
    return discs[peg - 'a'][--height[peg - 'a']];
}

// An empty peg takes any disc, as a larger one than all would.
int top(char peg) {
    return height[peg - 'a'] ? discs[peg - 'a'][height[peg - 'a'] - 1] : 65;
}

void iterative(int n) {
    for (int disc = n; disc >= 1; disc--) push('a', disc);
    char here = 'a', ahead = n % 2 ? 'c' : 'b', behind = n % 2 ? 'b' : 'c', source, target;
    for (unsigned long long move = 1; height[2] < n; move++) {
        if (move % 2 == 1) { // disc 1 goes on
            source = here; target = ahead;
            here = target; ahead = behind; behind = source;
        } else if (top(ahead) < top(behind)) {
            source = ahead; target = behind;
        } else {
            source = behind; target = ahead;
        }
        push(target, pop(source));
        printf("%c -> %c\n", source, target);
    }
}
