
/** Added to a traced program. It prints the marks that marks.py reads. */
class PuzzlescopeTrace {
    static final int MOST_DEPTH = 1000, MOST_FUNCTIONS = 4096;
    static final java.lang.StringBuilder mark = new java.lang.StringBuilder();
    static final int[] openCalls = new int[MOST_FUNCTIONS];
    static final java.lang.String[] resize = java.lang.System.getenv("PUZZLESCOPE_RESIZE").split(" ");
    static int depth, entered;

    static void end() {
        java.lang.System.out.print(mark.append('\037'));
        mark.setLength(0);
    }

    static void enter(int function) {
        mark.append(++depth > MOST_DEPTH ? "\036d" : "\036c").append(function);
        if (depth > MOST_DEPTH) {
            end();
            java.lang.System.out.flush();
            java.lang.Runtime.getRuntime().halt(1);
        }
        openCalls[entered = function % MOST_FUNCTIONS]++;
    }

    static void leave(int function) {
        depth--;
        openCalls[function % MOST_FUNCTIONS]--;
        java.lang.System.out.print("\036r0\037");
    }

    static void line(int line) {
        mark.append("\036l").append(line);
    }

    static long size(int parameter, long value) {
        boolean isMeant = resize[0].equals("" + parameter) && resize[1].equals("" + value);
        return isMeant && openCalls[entered] == 1 ? java.lang.Long.parseLong(resize[2]) : value;
    }

    static int size(int parameter, int value) {
        return (int) size(parameter, (long) value);
    }

    static void value(java.lang.Object value) {
        mark.append('\035');
        if (value instanceof java.lang.Number || value instanceof java.lang.Boolean) {
            mark.append(value);
        } else if (value instanceof java.lang.Character || value instanceof java.lang.String) {
            mark.append('\'').append(value).append('\'');
        } else if (value instanceof java.lang.Enum) {
            mark.append('\'').append(((java.lang.Enum<?>) value).name()).append('\'');
        }
    }
}
