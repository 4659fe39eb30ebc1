package app.turnstone.cli.session;

import app.turnstone.geometry.Box;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that keeps a command to a rectangle of the map. */
public final class WithinOption {
    private static final String FORM = "X1,Z1,X2,Z2";

    @Option(
            names = "--within",
            paramLabel = FORM,
            description = "Only between these two corners (default: the whole map).")
    private @Nullable String corners;

    public Optional<Box> area() {
        return Optional.ofNullable(corners)
                .map(text -> Numbers.parse("--within", FORM, text))
                .map(at -> Box.column(
                        Math.min(at[0], at[2]),
                        Math.min(at[1], at[3]),
                        Math.max(at[0], at[2]),
                        Math.max(at[1], at[3])));
    }
}
