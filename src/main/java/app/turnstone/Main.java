package app.turnstone;

import app.turnstone.cli.Cli;
import app.turnstone.store.find.UserData;
import app.turnstone.ui.WindowStart;
import com.sun.jna.NativeLibrary;
import com.sun.jna.platform.win32.Shell32Util;
import java.io.File;
import org.apache.commons.lang3.ArrayUtils;

/** Starts the command line, which opens the window where it is given no command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        setUpGraphics();
        System.exit(Cli.run(asTyped(args), UserData::locate, new WindowStart(UserData::locate)));
    }

    /** Both must be set before JavaFX or Java2D starts. Without the first, software OpenGL gives no 3D. */
    static void setUpGraphics() {
        System.getProperties().putIfAbsent("prism.forceGPU", "true");
        System.getProperties().putIfAbsent("java.awt.headless", "true");
    }

    /**
     * Java on Windows turns letters outside the system's code page into question marks, and then takes those for wildcards.
     * Our own launchers pass nothing but the user's arguments, so there they can be read again as they were typed.
     */
    private static String[] asTyped(String[] args) {
        boolean launcher = File.separatorChar == '\\' && System.getProperty("jpackage.app-path") != null;
        return launcher && args.length > 0
                ? ArrayUtils.remove(
                        Shell32Util.CommandLineToArgv(NativeLibrary.getInstance("kernel32")
                                .getFunction("GetCommandLineW")
                                .invokeString(new Object[0], true)),
                        0)
                : args;
    }
}
