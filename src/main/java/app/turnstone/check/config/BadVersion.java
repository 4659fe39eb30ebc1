package app.turnstone.check.config;

import app.turnstone.check.rule.Fix;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.config.MapVersion;
import app.turnstone.config.json.Json;
import app.turnstone.level.LevelFile;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A version that the game does not take at its word. */
public final class BadVersion extends Rule {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,18}");

    public BadVersion() {
        super(RuleId.CONFIG_BAD_VERSION, "A version that the game misreads", LevelFile.Kind.CONFIG);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        String text = subject.level().config().get("Version").text();
        MapVersion.objection(text).ifPresent(why -> {
            String meant = Stream.concat(
                            NUMBER.matcher(text).results().map(part -> Long.parseLong(part.group()) & 255),
                            Stream.generate(() -> 0L))
                    .limit(4)
                    .map(String::valueOf)
                    .collect(Collectors.joining("."));
            found.add(warning(
                            LevelFile.CONFIG,
                            "Version is " + Json.of(text) + ". " + why,
                            "A server cannot tell it from other versions that count the same")
                    .at(new Place.Setting("Version"))
                    .with(new Fix(
                            "Write it as " + meant,
                            MapVersion.parse(text).isEmpty()
                                    && NUMBER.matcher(text).find(),
                            "",
                            configure(config -> config.set("Version", meant)))));
        });
    }
}
