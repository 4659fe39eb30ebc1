package app.turnstone.cli.combine;

import app.turnstone.level.value.Turn;
import picocli.CommandLine.Option;

/** The turn of a map that is shifted or merged in. */
final class RotateOption {
    @Option(
            names = "--rotate",
            paramLabel = "DEGREES",
            description = "First turn the moved map about its origin: 90, 180 or 270, clockwise seen from above.")
    private int degrees;

    Turn turn() {
        return Turn.of(degrees);
    }
}
