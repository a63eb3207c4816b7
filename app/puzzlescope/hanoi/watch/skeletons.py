"""A program to start from, in each language. It runs, and makes one move."""

from puzzlescope.common.i18n import tr

_SKELETONS = {
    "python": """\
def hanoi(n, source, target, via):
    # TASK
    # HOW
    print(source, "->", target)


hanoi(int(input()), "a", "c", "b")
""",
    "java": """\
import java.util.Scanner;

public class Hanoi {
    static void hanoi(int n, char source, char target, char via) {
        // TASK
        // HOW
        System.out.println(source + " -> " + target);
    }

    public static void main(String[] args) {
        hanoi(new Scanner(System.in).nextInt(), 'a', 'c', 'b');
    }
}
""",
    "c": """\
#include <stdio.h>

void hanoi(int n, char source, char target, char via) {
    // TASK
    // HOW
    printf("%c -> %c\\n", source, target);
}

int main(void) {
    int n;
    scanf("%d", &n);
    hanoi(n, 'a', 'c', 'b');
}
""",
    "c++": """\
#include <iostream>

void hanoi(int n, char source, char target, char via) {
    // TASK
    // HOW
    std::cout << source << " -> " << target << "\\n";
}

int main() {
    int n;
    std::cin >> n;
    hanoi(n, 'a', 'c', 'b');
}
""",
    "javascript": """\
function hanoi(n, source, target, via) {
    // TASK
    // HOW
    console.log(source, "->", target);
}

hanoi(Number(prompt()), "a", "c", "b");
""",
}


def skeleton(language: str) -> str:
    text = _SKELETONS[language].replace("TASK", tr("Move n discs from source to target."))
    return text.replace("HOW", tr("Print each move, like this:"))
