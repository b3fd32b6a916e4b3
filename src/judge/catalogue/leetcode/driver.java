// Calls the user's method for each n on standard input. A line that ends in a
// problem's number is for that problem alone.
class QueensDriver {
    static String shown(int count) {
        return Integer.toString(count);
    }

    static String shown(java.util.List<java.util.List<String>> boards) {
        if (boards == null) return "null";
        java.util.StringJoiner all = new java.util.StringJoiner(",", "[", "]");
        for (java.util.List<String> board : boards) {
            java.util.StringJoiner rows = new java.util.StringJoiner(",", "[", "]");
            for (String row : board) {
                rows.add('"' + String.valueOf(row).replaceAll("[^ -~]|[\"'\\[\\]]", "?") + '"');
            }
            all.add(rows.toString());
        }
        return all.toString();
    }

    public static void main(String[] args) throws Exception {
        java.io.PrintStream out = new java.io.PrintStream("answers");
        java.io.BufferedReader in = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
        for (String line; (line = in.readLine()) != null;) {
            int n = Integer.parseInt(line);
            java.util.List<java.util.List<String>> boards = new Solution().solveNQueens(n); // 51
            out.print(shown(boards) + "\n"); // 51
            int count = new Solution().totalNQueens(n); // 52
            out.print(shown(count) + "\n"); // 52
        }
    }
}

// LeetCode has this class too.
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }

    // That of an entry is the same for most squares of a board.
    public int hashCode() {
        return java.util.Objects.hash(getKey(), getValue());
    }
}
