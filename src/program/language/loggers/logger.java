
/** Appends events to the log. */
class QueensLogger {
    static java.io.OutputStream file;
    static long events, lastTest;

    static void log(char kind, long depth, long line, long value) {
        long test = kind == 'C' ? 2 * line + value : 0;
        if ((test != 0 && test == lastTest) || events >= 500000) return;
        lastTest = test;
        try {
            if (events++ == 0) {
                file = new java.io.BufferedOutputStream(new java.io.FileOutputStream("queens.log", true));
            }
            StringBuilder event = new StringBuilder().append(kind).append(' ').append(depth);
            file.write(event.append(' ').append(line).append(' ').append(value).append('\n').toString().getBytes());
            if (test == 0 || events == 500000) file.flush();
        } catch (java.io.IOException failure) {
            events = 500000;
        }
    }

    static long depth() {
        return events < 500000 ? new Throwable().getStackTrace().length : 0;
    }

    static boolean test(long line, boolean holds) {
        log('C', 0, line, holds ? 1 : 0);
        return holds;
    }
}
