package app.turnstone.check.rule;

import app.turnstone.assets.Catalogue;
import app.turnstone.base.Words;
import app.turnstone.config.ConfigDocument;
import app.turnstone.edit.settings.ConfigEdits;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.value.Vec3;
import app.turnstone.links.Retargeting;
import app.turnstone.things.ThingId;
import app.turnstone.things.Things;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks for one kind of defect. An instance serves one checker, so it may remember what it saw last time. */
public abstract class Rule {
    /** Everything that decides the ground. */
    protected static final Set<LevelFile.Kind> GROUND = Set.of(
            LevelFile.Kind.INFO,
            LevelFile.Kind.CONFIG,
            LevelFile.Kind.HIERARCHY,
            LevelFile.Kind.HEIGHTS,
            LevelFile.Kind.HOLES,
            LevelFile.Kind.LEGACY_IMAGE,
            LevelFile.Kind.LEGACY_BYTES,
            LevelFile.Kind.CARRIED);

    /** The ground, and what can be built into it. */
    protected static final Set<LevelFile.Kind> WITH_OBJECTS = Stream.concat(
                    GROUND.stream(), Stream.of(LevelFile.Kind.OBJECTS, LevelFile.Kind.BUILDABLES))
            .collect(Collectors.toUnmodifiableSet());

    protected static final Set<LevelFile.Kind> EVERY_FILE = Set.of(LevelFile.Kind.values());

    private final RuleId id;
    private final String title;
    private final Set<LevelFile.Kind> reads = EnumSet.noneOf(LevelFile.Kind.class);

    /** After an edit, the rule runs again only if a kind of file that it {@code reads} has changed. */
    protected Rule(RuleId id, String title, LevelFile.Kind... reads) {
        this(id, title, Set.of(), reads);
    }

    protected Rule(RuleId id, String title, Set<LevelFile.Kind> reads, LevelFile.Kind... more) {
        this.id = id;
        this.title = title;
        this.reads.addAll(reads);
        this.reads.addAll(List.of(more));
    }

    public abstract void check(Subject subject, List<Problem> found);

    /** Whether it is slow and shares nothing with other rules, so that it can run beside them on a second thread. */
    public boolean runsApart() {
        return false;
    }

    public final RuleId id() {
        return id;
    }

    /** Heads a group of its problems. */
    public final String title() {
        return title;
    }

    public final boolean reads(LevelFile.Kind kind) {
        return reads.contains(kind);
    }

    public final Problem problem(Severity severity, LevelFile<?> file, String message, String effect) {
        return new Problem(
                id, severity, file.path(), sentence(message), sentence(effect), "", Place.WHOLE_FILE, List.of());
    }

    protected final Problem error(LevelFile<?> file, String message, String effect) {
        return problem(Severity.ERROR, file, message, effect);
    }

    protected final Problem warning(LevelFile<?> file, String message, String effect) {
        return problem(Severity.WARNING, file, message, effect);
    }

    protected final Problem notice(LevelFile<?> file, String message, String effect) {
        return problem(Severity.NOTICE, file, message, effect);
    }

    protected static UnaryOperator<Level> configure(UnaryOperator<ConfigDocument> change) {
        return level -> ConfigEdits.update(level, change);
    }

    /** Removes navigation areas, unless that would misdirect an asset that cannot follow. */
    protected static Level withoutAreas(Subject subject, Level level, Collection<ThingId> ids) {
        Retargeting.requireAreasCanGo(subject.on(level).links(), ids);
        return new Things(level, Catalogue.EMPTY).remove(ids);
    }

    /** "1 tree is", "2 trees are". */
    protected static String are(long count, String noun) {
        return Words.count(count, noun) + (count == 1 ? " is" : " are");
    }

    /** "at x 1, y 2, z 3", or of several "the first at x 1, y 2, z 3". */
    protected static String where(int count, Vec3 first) {
        return Words.format(
                "%sat x %.0f, y %.0f, z %.0f", count == 1 ? "" : "the first ", first.x(), first.y(), first.z());
    }

    private static String sentence(String text) {
        return text.endsWith(".") || text.endsWith("?") ? text : text + ".";
    }
}
