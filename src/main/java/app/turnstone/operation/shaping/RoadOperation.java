package app.turnstone.operation.shaping;

import app.turnstone.assets.RoadTextures;
import app.turnstone.base.Progress;
import app.turnstone.base.Refusal;
import app.turnstone.generate.roads.BuiltRoad;
import app.turnstone.generate.roads.RoadBuilder;
import app.turnstone.generate.roads.RoadNetwork;
import app.turnstone.generate.roads.RoadStyle;
import app.turnstone.level.value.Vec3;
import app.turnstone.model.ModelSource;
import app.turnstone.model.site.Site;
import app.turnstone.operation.MapState;
import app.turnstone.operation.Operation;
import app.turnstone.operation.Proposal;
import java.util.List;

/** Routes a road between two places, or a network among more. */
public record RoadOperation(List<Vec3> places, RoadStyle style) implements Operation {
    @Override
    public String title() {
        return places.size() > 2 ? "Route a network of roads" : "Route a road";
    }

    @Override
    public Proposal apply(MapState map, Progress progress) {
        ModelSource models = map.models().get();
        Site site = Site.of(map.level(), models);
        int materials = RoadTextures.count(map.level());
        List<String> unseen = style.material() < materials
                ? List.of()
                : List.of(
                        "The map has no texture for this road material, so the game will not show the road. Problems can copy road textures from another map");
        if (places.size() == 2) {
            BuiltRoad road = new RoadBuilder(site, models, style).between(places.get(0), places.get(1), progress);
            return Consequences.of(site, road.level(), road.notices(style)).withNotices(unseen);
        }
        RoadNetwork.Result network = RoadNetwork.join(
                site,
                models,
                style,
                places.stream().map(at -> RoadNetwork.Place.around(site, at)).toList(),
                progress);
        if (network.roads().isEmpty()) {
            throw new Refusal(
                    "No road finds a way between any of those places. Allow a steeper one, or choose other places");
        }
        return Consequences.of(site, network.level(), network.notices()).withNotices(unseen);
    }
}
