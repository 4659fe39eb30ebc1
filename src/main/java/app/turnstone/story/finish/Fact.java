package app.turnstone.story.finish;

import app.turnstone.assets.Asset;
import app.turnstone.loot.Spawnable;

/**
 * Something that a player can come to.
 *
 * @param subject an asset; for {@link Kind#THING} a {@link Spawnable}, for {@link Kind#MESSAGE} a dialogue with an index, and for {@link Kind#STATION} a GUID
 */
record Fact(Kind kind, Object subject) {
    enum Kind {
        THING,
        DIALOGUE,
        MESSAGE,
        VENDOR,
        MONEY,
        STATION,
        REWARDS_LIST,
        QUEST_TAKEN,
        QUEST_READY,
        QUEST_DONE
    }

    static Fact of(Asset thing) {
        return of(Spawnable.of(thing));
    }

    static Fact of(Spawnable thing) {
        return new Fact(Kind.THING, thing);
    }
}
