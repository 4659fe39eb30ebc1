package app.turnstone.arena;

import app.turnstone.base.Refusal;
import app.turnstone.base.Words;
import app.turnstone.level.value.Vec3;
import java.util.List;

/** One round of a seed, played in full. It is the round that has this number in a survey of the same request. */
public record Replay(Arena arena, Round round, Outcome outcome) {
    /** Something that went wrong, with the place and the moment to look at. */
    public record Fault(Mishap mishap, String message, Vec3 where, double time) {}

    public static Replay of(Arena arena, Survey.Request request, int number, boolean playersRun) {
        if (number < 0) {
            throw new Refusal("Rounds are numbered from 0");
        }
        Endings endings = new Endings(arena, request);
        return new Replay(arena, endings.play(number, playersRun), endings.of(number));
    }

    /** Whether play cannot start or cannot end, whatever the circle does. */
    public boolean isStuck() {
        return !Double.isFinite(outcome.seconds()) && !outcome.mishaps().contains(Mishap.NEVER_CLOSES);
    }

    /** How it goes, in a sentence or two. */
    public String headline() {
        if (RoundBreak.hasNullLoadout(arena.level().config())) {
            return "The round never gets under way: Arena_Loadouts holds a null.";
        }
        boolean endsBadly = outcome.mishaps().stream()
                .anyMatch(mishap ->
                        !mishap.isOftenMeant() && mishap != Mishap.SHORT_OF_SPAWNS && mishap != Mishap.NEVER_CLOSES);
        return endsBadly
                        && Double.isFinite(outcome.seconds())
                        && !outcome.mishaps().contains(Mishap.SHORT_OF_SPAWNS)
                ? "The round ends badly, at " + SurveyTables.clock(outcome.seconds()) + "."
                : round.verdict();
    }

    public List<Fault> faults() {
        return outcome.mishaps().stream().map(this::explain).toList();
    }

    private Fault explain(Mishap mishap) {
        Shrink shrink = round.shrink();
        Shrink.Stage last = shrink.stages().get(shrink.stages().size() - 1);
        Circle end = shrink.end();
        return switch (mishap) {
            case SHORT_OF_SPAWNS ->
                fault(
                        mishap,
                        "Circle " + outcome.circle() + " seats only "
                                + round.start().eligible().size() + ", around",
                        round.start().circle(),
                        0);
            case NEVER_CLOSES -> fault(mishap, "The circle never closes, and stays around", end, round.duration());
            case COLLAPSE ->
                fault(
                        mishap,
                        "At " + SurveyTables.clock(last.start())
                                + " the circle starts to collapse towards a target beyond the border, at",
                        last.target(),
                        last.start());
            case NO_AIRDROP ->
                fault(
                        mishap,
                        arena.rules().airdrops()
                                ? "No airdrop comes: no marker with a table lies in the first target, around"
                                : "No airdrop comes, as they are off. The first target is at",
                        shrink.stages().get(0).target(),
                        arena.rules().warmUp());
            case OVER_WATER, OUT_OF_BOUNDS, IN_KILL_VOLUME, OUTSIDE_PLAY_AREA ->
                fault(mishap, "It ends" + mishap.verb().substring("end".length()) + ", at", end, shrink.closesAt());
        };
    }

    private Fault fault(Mishap mishap, String lead, Circle at, double time) {
        return new Fault(
                mishap,
                Words.format("%s x %.0f, z %.0f.", lead, at.x(), at.z()),
                Vec3.of(at.x(), arena.level().ground().heightAt(at.x(), at.z()), at.z()),
                time);
    }
}
