package app.turnstone.cli;

import app.turnstone.store.find.UserData;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The outcome of a command line, run in this process. */
public record Run(int exit, String out, String err) {
    /** {@code home} stands for the user's data folder. */
    public static Run of(Path home, Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Cli.run(
                Stream.of(args).map(String::valueOf).toArray(String[]::new),
                () -> new UserData(home),
                (map, readOnly, installation) -> out.write("window " + map.orElse(null)),
                new PrintWriter(out),
                new PrintWriter(err, true));
        return new Run(exit, out.toString(), err.toString());
    }

    public JsonNode json() throws IOException {
        return new ObjectMapper().readTree(out);
    }
}
