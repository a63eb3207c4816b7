/* The functions of hanoi/textbook.py in Java, line for line apart from closing braces. */

static void hanoi(int n, char source, char target, char via) {
    if (n == 0)
        return;
    hanoi(n - 1, source, via, target);
    System.out.println(source + " -> " + target);
    hanoi(n - 1, via, target, source);
}

static void cyclic(int n, char source, char target, char via) {
    if (n == 0)
        return;
    if (target == (source == 'c' ? 'a' : source + 1)) {
        cyclic(n - 1, source, via, target);
        System.out.println(source + " -> " + target);
        cyclic(n - 1, via, target, source);
    } else { // disc n must stop over on via
        cyclic(n - 1, source, target, via);
        System.out.println(source + " -> " + via);
        cyclic(n - 1, target, source, via);
        System.out.println(via + " -> " + target);
        cyclic(n - 1, source, target, via);
    }
}

static void adjacent(int n, char source, char target, char via) {
    if (n == 0)
        return;
    adjacent(n - 1, source, target, via);
    System.out.println(source + " -> " + via);
    adjacent(n - 1, target, source, via);
    System.out.println(via + " -> " + target);
    adjacent(n - 1, source, target, via);
}

// A set of pegs has one bit for each.
static int bit(char peg) {
    return 1 << (peg - 'a');
}

static char first(int pegs) {
    return (char) ('a' + Integer.numberOfTrailingZeros(pegs));
}

static int size(int pegs) {
    return Integer.bitCount(pegs);
}

static double[][] fewest = new double[65][5];
static int[][] best = new int[65][5];
// How many of n discs to set aside, with so many spare pegs. It notes their fewest moves too.
static int bestK(int n, int spares) {
    if (n == 0 || fewest[n][spares] > 0)
        return best[n][spares];
    best[n][spares] = n - 1;
    bestK(n - 1, spares);
    fewest[n][spares] = 2 * fewest[n - 1][spares] + 1;
    for (int k = n - 2; k >= 1 && spares > 1; k--) {
        bestK(n - k, spares - 1);
        double moves = 2 * fewest[k][spares] + fewest[n - k][spares - 1];
        if (moves <= fewest[n][spares]) {
            fewest[n][spares] = moves;
            best[n][spares] = k;
        }
    }
    return best[n][spares];
}

static void frameStewart(int n, char source, char target, int spares) {
    if (n == 0)
        return;
    int k = bestK(n, size(spares));
    char via = first(spares); // k discs wait here
    int rest = spares - bit(via);
    frameStewart(k, source, via, rest | bit(target));
    if (n - k == 1)
        System.out.println(source + " -> " + target);
    else
        frameStewart(n - k, source, target, rest);
    frameStewart(k, via, target, rest | bit(source));
}

static int[][] discs = new int[3][64];
static int[] height = new int[3];
static void push(char peg, int disc) {
    discs[peg - 'a'][height[peg - 'a']++] = disc;
}

static int pop(char peg) {
    return discs[peg - 'a'][--height[peg - 'a']];
}

// An empty peg takes any disc, as a larger one than all would.
static int top(char peg) {
    return height[peg - 'a'] > 0 ? discs[peg - 'a'][height[peg - 'a'] - 1] : 65;
}

static void iterative(int n) {
    for (int disc = n; disc >= 1; disc--) push('a', disc);
    char here = 'a', ahead = n % 2 == 1 ? 'c' : 'b', behind = n % 2 == 1 ? 'b' : 'c', source, target;
    for (long move = 1; height[2] < n; move++) {
        if (move % 2 != 0) { // disc 1 goes on
            source = here; target = ahead;
            here = target; ahead = behind; behind = source;
        } else if (top(ahead) < top(behind)) {
            source = ahead; target = behind;
        } else {
            source = behind; target = ahead;
        }
        push(target, pop(source));
        System.out.println(source + " -> " + target);
    }
}
