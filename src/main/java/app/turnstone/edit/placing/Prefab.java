package app.turnstone.edit.placing;

import app.turnstone.assets.RoadTextures;
import app.turnstone.base.Blob;
import app.turnstone.base.Bytes;
import app.turnstone.base.Refusal;
import app.turnstone.format.Formats;
import app.turnstone.geometry.Box;
import app.turnstone.level.Level;
import app.turnstone.level.LevelFile;
import app.turnstone.level.Part;
import app.turnstone.level.terrain.Ground;
import app.turnstone.level.value.Vec3;
import app.turnstone.level.world.Road;
import app.turnstone.level.world.RoadMaterials;
import app.turnstone.model.site.Site;
import app.turnstone.model.site.Surface;
import app.turnstone.model.site.Surfaces;
import app.turnstone.things.Thing;
import app.turnstone.things.ThingId;
import app.turnstone.things.Things;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.commons.lang3.StringUtils;
import org.joml.Quaterniond;

/**
 * Things cut loose from their level, for the clipboard or for keeping: a small level of their own, with the spawn
 * tables that they use. Stored, it is a zip of that level's files and a line that gives the version and the anchor.
 *
 * @param anchor the point under them that goes under the pointer when they are placed
 */
public record Prefab(Level fragment, Vec3 anchor) {
    /** Unpacked. Every object of the largest real map takes 2 MiB. */
    public static final int MAX_BYTES = 64 << 20;

    private static final String MANIFEST = "turnstone-prefab.txt";
    private static final String VERSION = "1";
    private static final LevelFile<Blob> GROUND = LevelFile.carried("turnstone-ground.bin");

    public static Prefab of(Things source, Collection<ThingId> ids) {
        List<Thing> things = source.find(ids);
        Things.Added added = source.on(Level.EMPTY).add(things);
        if (added.ids().isEmpty()) {
            throw new Refusal("There is nothing to copy: select something, or two or more joints of a road");
        }
        Vec3 middle = Grounding.pivot(things);
        Ground ground = source.level().ground();
        boolean roads = added.level().has(LevelFile.ROADS)
                && source.level().part(LevelFile.ROAD_MATERIALS).isReadable();
        return new Prefab(
                roads ? added.level().withPartOf(source.level(), LevelFile.ROAD_MATERIALS) : added.level(),
                ground.tileAt(middle.x(), middle.z()) == null
                        ? middle
                        : middle.withY(ground.heightAt(middle.x(), middle.z())));
    }

    /** Anchored on what the lowest piece stands on, so that it can be put down on any other surface. */
    public static Prefab of(Site site, MovingThings movingThings) {
        Prefab plain = of(site.things(), movingThings.ids());
        Surfaces others = site.surfaces().without(movingThings.ids());
        return movingThings.pieces(site).stream()
                .map(MovingThings.Piece::body)
                .min(Comparator.comparingDouble(body -> body.base().y()))
                .flatMap(others::supportOf)
                .filter(surface -> surface.kind() != Surface.Kind.GROUND
                        || movingThings.contents().size() == 1)
                .map(surface -> new Prefab(
                        plain.fragment,
                        movingThings.contents().size() == 1
                                ? surface.point()
                                : plain.anchor.withY(surface.point().y())))
                .orElse(plain);
    }

    /** With the ground and the paint under and around it. */
    public static Prefab withGround(Site site, MovingThings movingThings) {
        Prefab plain = of(site.things(), movingThings.ids());
        Box area = movingThings.pieces(site).stream()
                .map(piece -> piece.body().box())
                .reduce(Box.NONE, Box::union);
        return new Prefab(
                plain.fragment.with(
                        GROUND,
                        GroundPatch.of(site.ground(), area, plain.anchor).toBytes()),
                plain.anchor);
    }

    public Optional<GroundPatch> ground() {
        return fragment.has(GROUND)
                ? Optional.of(GroundPatch.read(fragment.get(GROUND).read(MAX_BYTES)))
                : Optional.empty();
    }

    /** Where they were copied from, with road materials that the target has. */
    Stream<Thing> things(Things target) {
        return target.on(withRoadsFor(target.level())).all();
    }

    /** Its things with the anchor on a point and turned about it by so many degrees, ready to be added to a level. */
    public Stream<Thing> at(Vec3 point, double yaw, Things target) {
        Quaterniond turn = new Quaterniond().rotationY(Math.toRadians(yaw));
        Vec3 offset = point.minus(anchor);
        return things(target)
                .map(thing -> Grounding.posed(
                        thing,
                        (yaw == 0 ? thing.pose() : thing.pose().turned(turn, anchor)).moved(offset),
                        target.level().ground()));
    }

    /** A road of a material that the target lacks would be invisible there, so it takes the most similar one. */
    private Level withRoadsFor(Level target) {
        int count = fragment.has(LevelFile.ROADS) ? RoadTextures.count(target) : 0;
        RoadMaterials theirs = fragment.get(LevelFile.ROAD_MATERIALS);
        return count == 0
                ? fragment
                : fragment.update(
                        LevelFile.ROADS,
                        file -> file.withRows(file.rows()
                                .map(road -> road.material() < count
                                        ? road
                                        : new Road(
                                                target.get(LevelFile.ROAD_MATERIALS)
                                                        .nearest(theirs.get(road.material()), road.material(), count),
                                                road.loop(),
                                                road.asset(),
                                                road.joints()))));
    }

    public Bytes toBytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry(MANIFEST));
            zip.write(Bytes.utf8(VERSION + " " + anchor.x() + " " + anchor.y() + " " + anchor.z())
                    .array());
            for (Part<?> part : fragment.parts().toList()) {
                zip.putNextEntry(new ZipEntry(part.file().path()));
                zip.write(Formats.encode(part).read(MAX_BYTES).array());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Bytes.wrap(bytes.toByteArray());
    }

    /** {@code name} says what is being read, for the message of a refusal. */
    public static Prefab read(String name, Blob content) {
        try (ZipInputStream zip = new ZipInputStream(content.open())) {
            ZipEntry first = zip.getNextEntry();
            if (first == null || !first.getName().equals(MANIFEST)) {
                throw new Refusal(name + " is not a Turnstone prefab");
            }
            String[] words = StringUtils.split(new String(zip.readNBytes(256), StandardCharsets.UTF_8));
            if (words.length != 4 || !words[0].equals(VERSION)) {
                throw new Refusal(name + " was saved by another version of Turnstone");
            }
            Level fragment = Level.EMPTY;
            int room = MAX_BYTES;
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                byte[] data = zip.readNBytes(room + 1);
                room -= data.length;
                if (room < 0) {
                    throw new Refusal(name + " unpacks to more than the limit of " + (MAX_BYTES >> 20) + " MiB");
                }
                fragment = fragment.withPart(Formats.decode(LevelFile.of(entry.getName()), Bytes.wrap(data)));
            }
            if (!fragment.damage().isEmpty()) {
                throw new Refusal(name + " is damaged: " + fragment.damage().get(0));
            }
            return new Prefab(
                    fragment,
                    new Vec3(Float.parseFloat(words[1]), Float.parseFloat(words[2]), Float.parseFloat(words[3])));
        } catch (IOException | IllegalArgumentException e) {
            throw new Refusal(name + " is damaged: " + Refusal.describe(e), e);
        }
    }
}
