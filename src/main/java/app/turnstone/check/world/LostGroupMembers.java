package app.turnstone.check.world;

import app.turnstone.base.Words;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.Rule;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import app.turnstone.patch.group.Groups;
import app.turnstone.things.ThingKind;
import java.util.List;
import java.util.stream.Stream;

/** Members of named groups that were moved or deleted outside Turnstone. */
public final class LostGroupMembers extends Rule {
    public LostGroupMembers() {
        super(RuleId.GROUP_MISSING_MEMBER, "Group members that were not found", EVERY_FILE);
    }

    @Override
    public void check(Subject subject, List<Problem> found) {
        if (Stream.of(ThingKind.values()).flatMap(kind -> kind.files().stream()).allMatch(subject::canRead)) {
            Groups.of(subject.level()).stream()
                    .filter(group -> !group.missing().isEmpty())
                    .forEach(group -> found.add(notice(
                                    LevelFile.TEAM,
                                    "In the group " + group.name() + ", "
                                            + are(group.missing().size(), "member") + " not found: "
                                            + Words.some(group.describeMissing(), 3),
                                    "The game does not use groups. These were moved or deleted in another editor; their entries are kept in case they come back")
                            .about(group.name())
                            .offer("Forget them", level -> Groups.forgetMissing(level, group.name()))));
        }
    }
}
