package dpcheck;

import java.io.*;
import java.lang.reflect.Method;
import java.nio.file.*;
import java.util.*;

/** One JVM, and a fresh class loader for each case. The protocol is in process/server.rs. */
public final class DpcheckWarm extends ClassLoader {
    private static final Map<String, byte[]> CLASSES = new HashMap<>();

    private DpcheckWarm() {
        super(getSystemClassLoader().getParent());
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] code = CLASSES.get(name);
        if (code == null) return getParent().loadClass(name);
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, code, 0, code.length);
    }

    public static void main(String[] args) throws Exception {
        Path folder = Paths.get(System.getProperty("java.class.path"));
        for (Path file : (Iterable<Path>) Files.walk(folder)::iterator) {
            String name = folder.relativize(file).toString().replace('/', '.');
            if (name.endsWith(".class")) CLASSES.put(name.substring(0, name.length() - 6), Files.readAllBytes(file));
        }
        String pipes = System.getenv("DPCHECK_PIPES");
        InputStream requests = new FileInputStream(pipes + "/requests");
        OutputStream starts = new FileOutputStream(pipes + "/starts"), ends = new FileOutputStream(pipes + "/ends");
        // A program may close its streams, but the descriptors must outlive it.
        InputStream in = new FileInputStream(FileDescriptor.in) { @Override public void close() {} };
        OutputStream out = new FileOutputStream(FileDescriptor.out) { @Override public void close() {} };
        PrintStream err = System.err;
        Properties properties = (Properties) System.getProperties().clone();
        Locale locale = Locale.getDefault();

        while (requests.read() >= 0) {
            starts.write("0\n".getBytes());
            System.setIn(new BufferedInputStream(in));
            System.setOut(new PrintStream(new BufferedOutputStream(out, 128), true));
            System.setErr(err);
            System.setProperties((Properties) properties.clone());
            Locale.setDefault(locale);
            boolean passed = run(args[0], Arrays.copyOfRange(args, 1, args.length));
            if (!awaitThreads() || Thread.interrupted()) Runtime.getRuntime().halt(1);
            // A descriptor that the program closed by a stream of its own cannot be opened again.
            if (!FileDescriptor.in.valid() || !FileDescriptor.out.valid()) Runtime.getRuntime().halt(1);
            ends.write((passed ? "0 0 0\n" : "256 0 0\n").getBytes());
        }
    }

    private static boolean run(String mainClass, String[] arguments) {
        try {
            Method main = new DpcheckWarm().loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) arguments);
            return true;
        } catch (Throwable failure) {
            return false;
        }
    }

    /** Waits as the JVM would. A daemon thread would run on into the next case, so it ends the runner. */
    private static boolean awaitThreads() throws InterruptedException {
        for (Thread[] threads = new Thread[2]; Thread.enumerate(threads) > 1; ) {
            Thread other = threads[threads[0] == Thread.currentThread() ? 1 : 0];
            if (other.isDaemon()) return false;
            other.join();
        }
        return true;
    }
}
