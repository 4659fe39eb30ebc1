package app.turnstone.edit.placing;

import app.turnstone.level.Level;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Bodies;
import app.turnstone.model.site.Body;
import app.turnstone.model.site.HeldThings;
import app.turnstone.model.site.Site;
import app.turnstone.things.Pose;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.Things;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Some things as the pieces in which they move: each a thing, with what stands in or on it.
 *
 * @param contents by the thing that leads each piece, the roomiest first
 */
public record MovingThings(Map<ThingId, Set<ThingId>> contents) {
    /** One thing as it is now, with what it carries. */
    public record Piece(Body body, Set<ThingId> contents) {
        public Stream<ThingId> ids() {
            return Stream.concat(Stream.of(body.thing().id()), contents.stream());
        }
    }

    /** Of what is not among the given things, only that which is {@code free} comes along. */
    public static MovingThings of(Site site, Set<ThingId> ids, Predicate<ThingId> free) {
        Map<ThingId, Set<ThingId>> contents = new LinkedHashMap<>();
        Set<ThingId> taken = new HashSet<>();
        bodies(site, ids).sorted(HeldThings.roomiestFirst()).forEach(body -> {
            if (taken.add(body.thing().id())) {
                Set<ThingId> held =
                        HeldThings.of(site, body, id -> !taken.contains(id) && (ids.contains(id) || free.test(id)));
                taken.addAll(held);
                contents.put(body.thing().id(), held);
            }
        });
        return new MovingThings(contents);
    }

    /** A road's tangent has no body in the index, and nor has a thing whose place is not a number. */
    private static Stream<Body> bodies(Site site, Collection<ThingId> ids) {
        return ids.stream()
                .flatMap(id -> site
                        .body(id)
                        .or(() -> site.things()
                                .find(id)
                                .map(thing -> Bodies.of(
                                        thing,
                                        site.things().level(),
                                        ModelSource.standIns(site.things().catalogue()))))
                        .stream());
    }

    /** Everything that moves. */
    public Set<ThingId> ids() {
        Set<ThingId> all = new LinkedHashSet<>(contents.keySet());
        contents.values().forEach(all::addAll);
        return all;
    }

    /** Without the contents that are not among these things. */
    public MovingThings only(Set<ThingId> kept) {
        Map<ThingId, Set<ThingId>> fewer = new LinkedHashMap<>(contents);
        fewer.replaceAll((host, held) -> held.stream().filter(kept::contains).collect(Collectors.toSet()));
        return new MovingThings(fewer);
    }

    public List<Piece> pieces(Site site) {
        return bodies(site, contents.keySet())
                .map(body -> new Piece(
                        body, Objects.requireNonNull(contents.get(body.thing().id()))))
                .toList();
    }

    /** Moves every thing of each piece in the way that is given for the piece. */
    public static Level moved(Things things, List<Piece> pieces, Function<Piece, UnaryOperator<Pose>> move) {
        List<Thing> changed = new ArrayList<>();
        for (Piece piece : pieces) {
            UnaryOperator<Pose> change = move.apply(piece);
            things.find(piece.ids().toList())
                    .forEach(thing -> changed.add(Grounding.posed(
                            thing, change.apply(thing.pose()), things.level().ground())));
        }
        return things.replace(changed);
    }
}
