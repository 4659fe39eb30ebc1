package app.turnstone.edit.team;

import static org.assertj.core.api.Assertions.assertThat;

import app.turnstone.arena.LimitKey;
import app.turnstone.arena.Limits;
import app.turnstone.base.Progress;
import app.turnstone.edit.mapinfo.Bookmark;
import app.turnstone.level.Level;
import app.turnstone.level.Note;
import app.turnstone.level.TeamSection;
import app.turnstone.level.value.Vec3;
import app.turnstone.operation.combine.Combination;
import app.turnstone.operation.combine.Offset;
import app.turnstone.operation.combine.Shift;
import app.turnstone.patch.group.Groups;
import app.turnstone.things.ThingKind;
import app.turnstone.things.Village;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TeamUpkeepTest {
    private static final Vec3 HOUSE = Village.at(-60, 0);

    /** An entry at the first house, and how to read back where a section's entries are. A new section must be added here. */
    private record Sample(UnaryOperator<Level> add, Function<Level, Stream<Float>> eastings) {}

    private static Optional<Sample> sample(TeamSection section) {
        return switch (section) {
            case ACKNOWLEDGED, FILES, FLAGS, NATURE -> Optional.empty();
            case BOOKMARKS ->
                Optional.of(new Sample(
                        new Bookmark("Home", HOUSE, 0, 0, HOUSE, 10)::addTo,
                        level -> Bookmark.all(level).stream()
                                .map(mark -> mark.camera().x())));
            case NOTES ->
                Optional.of(new Sample(
                        new Note("1", HOUSE, "Ann", "2027-01-01", "Here")::pinIn,
                        level -> Note.all(level).stream()
                                .map(note -> note.place().x())));
            case LIMITS ->
                Optional.of(new Sample(
                        level -> Limits.with(level, LimitKey.PLAY_AREA, "-60 0 60 50"),
                        level -> Limits.of(level).area().stream().map(area -> (float) area.west())));
            case GROUPS ->
                Optional.of(new Sample(
                        level -> Groups.add(
                                Village.things(level),
                                "Trees",
                                Village.ids(level, ThingKind.TREE).subList(0, 1)),
                        level -> Groups.of(level).stream()
                                .flatMap(group -> Village.things(level).find(group.members()).stream())
                                .map(thing -> thing.position().x())));
        };
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"ACKNOWLEDGED", "FILES", "FLAGS", "NATURE"})
    void aSectionFollowsAShiftAndAMerge(TeamSection section) {
        Sample sample = sample(section).orElseThrow();
        Level level = sample.add.apply(Village.modern());
        Offset east = Offset.of(1024, 0, 0);
        assertThat(sample.eastings.apply(
                        Shift.of(level, east, Village.CATALOGUE, Progress.NONE).accept()))
                .containsExactly(964f);
        Level both = Combination.of(
                        new Combination.Source("Base", level),
                        new Combination.Source("Other", level),
                        new Combination.Choices(east, true, 0),
                        Village.CATALOGUE,
                        Progress.NONE)
                .accept();
        assertThat(sample.eastings.apply(both))
                .containsExactlyInAnyOrderElementsOf(
                        section == TeamSection.LIMITS ? List.of(-60f) : List.of(-60f, 964f));
    }
}
