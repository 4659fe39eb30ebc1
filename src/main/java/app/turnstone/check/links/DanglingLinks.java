package app.turnstone.check.links;

import app.turnstone.assets.Asset;
import app.turnstone.assets.AssetSource;
import app.turnstone.assets.IdSpace;
import app.turnstone.assets.schema.ReferenceKind;
import app.turnstone.base.Words;
import app.turnstone.check.rule.LinkRule;
import app.turnstone.check.rule.Place;
import app.turnstone.check.rule.Problem;
import app.turnstone.check.rule.RuleId;
import app.turnstone.check.rule.Severity;
import app.turnstone.check.rule.Subject;
import app.turnstone.level.LevelFile;
import app.turnstone.level.SpawnKind;
import app.turnstone.links.Holder;
import app.turnstone.links.LinkIndex;
import app.turnstone.links.MapNames;
import app.turnstone.links.Reference;
import app.turnstone.links.Retargeting;
import app.turnstone.loot.Spawnable;
import app.turnstone.things.ThingId;
import app.turnstone.things.ThingKind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Values in assets, volumes and zombie settings that name nothing. */
public final class DanglingLinks extends LinkRule {
    public DanglingLinks() {
        super(RuleId.LINK_DANGLING, "References to nothing");
    }

    @Override
    protected void checkLinks(Subject subject, List<Problem> found) {
        LinkIndex links = subject.links();
        boolean knowsPlaces = subject.canRead(
                LevelFile.HIERARCHY,
                LevelFile.NODES,
                LevelFile.NAV_FLAGS,
                LevelFile.NAV_BOUNDS,
                LevelFile.ZOMBIE_TABLES);
        Predicate<Reference> dangles =
                reference -> (reference.kind().isAsset() ? !links.lacksMod() : knowsPlaces) && links.dangles(reference);
        EntryRule.judged(links)
                .filter(asset -> !(asset.is("Spawn") && links.inUse().isRolledByLevel(asset)))
                .forEach(asset -> links.from(asset).stream()
                        .filter(reference -> isOurConcern(links, asset, reference) && dangles.test(reference))
                        .collect(Collectors.groupingBy(
                                reference -> reference.kind() + reference.value(),
                                LinkedHashMap::new,
                                Collectors.toList()))
                        .values()
                        .forEach(same -> found.add(ofAsset(links, asset, same))));
        links.ofLevel().stream()
                .filter(reference -> isOfVolumeOrZombies(reference) && dangles.test(reference))
                .collect(Collectors.groupingBy(
                        reference -> reference.file() + reference.kind() + reference.value(),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .forEach(same -> found.add(ofLevel(same)));
    }

    /** Of another's asset, only its story counts; and of the game's, only what it expects to find on the map. */
    private static boolean isOurConcern(LinkIndex links, Asset asset, Reference reference) {
        if (links.catalogue().isInOpenMap(asset)) {
            // An unused table may be meant for vehicles or animals.
            return reference.kind() != ReferenceKind.SPAWNED
                    || links.inUse().contains(asset)
                    || Spawnable.SPACES.stream()
                            .allMatch(space -> links.catalogue()
                                    .find(
                                            space,
                                            NumberUtils.toInt(reference.value().strip()))
                                    .isEmpty());
        }
        return MapNames.covers(reference.kind())
                || (asset.source().kind() != AssetSource.Kind.GAME
                        && (asset.space() != IdSpace.OBJECT
                                || reference.kind() == ReferenceKind.DIALOGUE
                                || reference.entry().orElseThrow().position().isPresent()));
    }

    /** Placed things, tables, roads, tiles, airdrop markers and teleporters have rules of their own. */
    private static boolean isOfVolumeOrZombies(Reference reference) {
        return reference.kind() == ReferenceKind.DIFFICULTY
                || (reference.kind().isAsset()
                        && reference.holder() instanceof Holder.InThings in
                        && in.ids().get(0).kind() == ThingKind.VOLUME);
    }

    private Problem ofAsset(LinkIndex links, Asset asset, List<Reference> same) {
        Reference first = same.get(0);
        ReferenceKind kind = first.kind();
        String value = first.value().strip();
        boolean byName = MapNames.covers(kind) && kind != ReferenceKind.AREA && kind != ReferenceKind.ZOMBIE_TABLE;
        String what = kind == ReferenceKind.AREA && value.equals(Integer.toString(ReferenceKind.NO_AREA))
                ? "a navigation area that was removed"
                : "the " + kind.label() + " " + (byName ? "\"" + value + "\"" : value)
                        + (MapNames.covers(kind) ? ", which the map lacks" : ", which does not exist");
        Problem problem = EntryRule.at(
                this,
                Severity.WARNING,
                asset,
                links.catalogue(),
                first.key(),
                Words.some(same.stream().map(Reference::key).distinct().toList(), 3)
                        + (same.size() == 1 ? " names " : " name ")
                        + what,
                effect(first));
        Optional<String> likely =
                byName && links.catalogue().isInOpenMap(asset) ? links.names().nearest(kind, value) : Optional.empty();
        return likely.map(name -> problem.offer(
                        "Change it to \"" + name + "\"",
                        level -> same.stream()
                                .reduce(
                                        level,
                                        (next, each) -> Retargeting.to(next, each, name),
                                        (one, other) -> other)))
                .orElse(problem);
    }

    private Problem ofLevel(List<Reference> same) {
        Reference first = same.get(0);
        List<ThingId> things = same.stream()
                .flatMap(each -> each.holder() instanceof Holder.InThings in ? in.ids().stream() : Stream.empty())
                .toList();
        return warning(
                        LevelFile.of(first.file()),
                        StringUtils.capitalize(Reference.holders(same, 3))
                                + (same.size() == 1 ? " names the " : " name the ")
                                + first.kind().label() + " " + first.value() + ", which does not exist",
                        effect(first))
                .about(first.kind() + " " + first.value())
                .at(things.isEmpty() ? new Place.SpawnTables(SpawnKind.ZOMBIE) : new Place.Placed(things));
    }

    private static String effect(Reference reference) {
        String form = reference.entry().map(entry -> entry.form().family()).orElse("");
        if (reference.key().endsWith("_Redirect")) {
            return "It vanishes for as long as that holiday lasts";
        } else if (form.equals("Selling") && reference.kind().isAsset()) {
            return "The buyer pays, and gets nothing";
        }
        return switch (reference.kind()) {
            case DIALOGUE ->
                form.equals("Response") || form.equals("Message")
                        ? "The talk goes on as if none were named, which usually ends it"
                        : "Nothing opens when a player talks to it";
            case VENDOR -> "No shop opens";
            case QUEST -> "Nobody gets that quest, and it always counts as not taken";
            case CURRENCY ->
                form.equals("Vendor")
                        ? "Nothing can be bought, and a seller loses the item unpaid"
                        : "No money is found or given";
            case AREA -> "Nothing ever happens in that area, so a count of kills there never rises";
            case SPAWNPOINT, RESPAWN ->
                "Teleports, effects and zombies are skipped; vehicles and airdrops go to the player";
            case VOLUME -> "No player is ever counted there";
            case ZOMBIE_TABLE -> "No zombie is taken from that table";
            case DIFFICULTY -> "The usual chances for each kind of zombie apply";
            case EFFECT -> "Nothing is seen or heard";
            case RESPONSE -> "The game throws an exception when that message is shown";
            case MESSAGE -> "The response is not offered there";
            default ->
                form.equals("Condition")
                        ? "The condition never holds"
                        : form.equals("Ingredient") || form.equals("Blueprint")
                                ? "A recipe that needs it cannot be made, and one that makes it leaves it out"
                                : "The game goes without it, and usually says nothing";
        };
    }
}
