package app.turnstone.level.value;

import app.turnstone.base.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/**
 * An immutable list of records in file order, each with an id that lasts while the level is open. An id is not a place
 * in the file: see {@link #arranged}. An edit copies only the chunks that it touches, so lists share most of their memory and
 * {@link #changedIds} is quick.
 */
public final class Rows<T> implements Iterable<T> {
    private static final int SHIFT = 8;
    private static final int CHUNK = 1 << SHIFT;
    private static final Rows<?> EMPTY = new Rows<>(new Object[0][], 0, 0, List.of(), new Object());

    private final @Nullable Object[][] chunks;
    private final int nextId;
    private final int size;

    /** The ids below its size, in file order. Higher ones follow in rising order. */
    private final List<Integer> order;

    /** Shared by the lists that were made from one another, in which one id means one record. */
    private final Object family;

    private volatile @Nullable Tally<T> tally;

    /** How many records have each key. */
    private record Tally<T>(ToIntFunction<T> key, PMap<Integer, Integer> counts) {
        Tally<T> plus(@Nullable T value, int change) {
            return value == null
                    ? this
                    : new Tally<>(
                            key,
                            counts.plus(key.applyAsInt(value), counts.getOrDefault(key.applyAsInt(value), 0) + change));
        }
    }

    private Rows(@Nullable Object[][] chunks, int nextId, int size, List<Integer> order, Object family) {
        this.order = order;
        this.family = family;
        this.chunks = chunks;
        this.nextId = nextId;
        this.size = size;
    }

    @SuppressWarnings("unchecked")
    public static <T> Rows<T> empty() {
        return (Rows<T>) EMPTY;
    }

    /** Numbers the values from 0. */
    public static <T> Rows<T> of(Iterable<? extends T> values) {
        return Rows.<T>empty().plusAll(values);
    }

    /**
     * Another reading of this list's file: these records, in the map's order, under these ids. A file that the game has
     * saved may list its records in a new order, and each still keeps the id that it had.
     */
    public Rows<T> arranged(Map<Integer, T> byId) {
        Editor<T> editor = edit();
        ids().filter(id -> !byId.containsKey(id)).forEach(editor::remove);
        byId.forEach(editor::put);
        Rows<T> rows = editor.done();
        List<Integer> wanted = List.copyOf(byId.keySet());
        return rows.ids().boxed().toList().equals(wanted)
                ? rows
                : rows.withOrder(Stream.concat(
                                wanted.stream(),
                                IntStream.range(0, rows.nextId).boxed().filter(id -> !byId.containsKey(id)))
                        .toList());
    }

    /** The ids that are not simply in rising order; usually none. */
    public List<Integer> order() {
        return order;
    }

    /** Takes what {@link #order} gave, and refuses anything else. */
    public Rows<T> withOrder(List<Integer> next) {
        if (next.stream().filter(id -> id >= 0 && id < next.size()).distinct().count() != next.size()) {
            throw new Refusal("An order of records must name each of them once");
        }
        return new Rows<>(chunks, nextId, size, List.copyOf(next), family);
    }

    /** Whether one was made from the other, or both from a third, so that they share their ids. */
    public boolean sharesIdsWith(Rows<?> other) {
        return family == other.family;
    }

    /** Something else for each id, in the same order. */
    public <U> Rows<U> convert(IntFunction<U> byId) {
        Editor<U> editor = Rows.<U>empty().edit();
        ids().forEach(id -> editor.put(id, byId.apply(id)));
        Rows<U> rows = editor.done();
        return new Rows<>(rows.chunks, rows.nextId, rows.size, order, family);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** The id that the next added record gets. */
    public int nextId() {
        return nextId;
    }

    @SuppressWarnings("unchecked")
    public @Nullable T find(int id) {
        return id < 0 || id >= nextId ? null : (T) chunks[id >> SHIFT][id & (CHUNK - 1)];
    }

    public T get(int id) {
        T value = find(id);
        if (value == null) {
            throw new NoSuchElementException("No record has id " + id);
        }
        return value;
    }

    public IntStream ids() {
        return IntStream.range(0, Math.max(nextId, order.size()))
                .map(i -> i < order.size() ? order.get(i) : i)
                .filter(id -> find(id) != null);
    }

    public Stream<T> stream() {
        return ids().mapToObj(this::get);
    }

    public List<T> toList() {
        List<T> values = new ArrayList<>(size);
        ids().forEach(id -> values.add(get(id)));
        return Collections.unmodifiableList(values);
    }

    @Override
    public Iterator<T> iterator() {
        return toList().iterator();
    }

    /** The record's place in the file, from 0. */
    public int indexOf(int id) {
        return (int) ids().takeWhile(other -> other != id).count();
    }

    /** How many records have this key. Given the same function, lists edited from this one answer without counting again. */
    public int count(ToIntFunction<T> key, int wanted) {
        Tally<T> known = tally;
        if (known == null || known.key != key) {
            known = new Tally<>(
                    key,
                    HashTreePMap.from(stream().collect(Collectors.toMap(key::applyAsInt, value -> 1, Integer::sum))));
            // The empty list is shared by records of every type.
            tally = this == EMPTY ? null : known;
        }
        return known.counts.getOrDefault(wanted, 0);
    }

    public Rows<T> with(int id, T value) {
        return edit().set(id, value).done();
    }

    public Rows<T> without(int id) {
        return edit().remove(id).done();
    }

    public Rows<T> plus(T value) {
        return plusAll(List.of(value));
    }

    public Rows<T> plusAll(Iterable<? extends T> values) {
        Editor<T> editor = edit();
        values.forEach(editor::add);
        return editor.done();
    }

    public Rows<T> map(UnaryOperator<T> change) {
        Editor<T> editor = edit();
        ids().forEach(id -> editor.set(id, change.apply(get(id))));
        return editor.done();
    }

    public Rows<T> removeIf(Predicate<T> unwanted) {
        Editor<T> editor = edit();
        ids().filter(id -> unwanted.test(get(id))).forEach(editor::remove);
        return editor.done();
    }

    /** Starts a batch of changes. */
    public Editor<T> edit() {
        return new Editor<>(this);
    }

    /** The ids whose record was added, removed or replaced between two versions of one list. */
    public static <T> IntStream changedIds(Rows<T> a, Rows<T> b) {
        return IntStream.range(0, a == b ? 0 : Math.max(a.chunks.length, b.chunks.length))
                .filter(c -> c >= a.chunks.length || c >= b.chunks.length || a.chunks[c] != b.chunks[c])
                .mapMulti((c, changed) -> {
                    for (int id = c << SHIFT; id < (c + 1) << SHIFT; id++) {
                        if (a.find(id) != b.find(id)) {
                            changed.accept(id);
                        }
                    }
                });
    }

    /** Lists are equal when they hold equal records in the same order, whatever their ids. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Rows<?> rows) || size != rows.size) {
            return false;
        }
        @SuppressWarnings("unchecked")
        Rows<T> same = (Rows<T>) rows;
        if (!order.equals(same.order)) {
            return toList().equals(same.toList());
        }
        OptionalInt first = changedIds(this, same)
                .filter(id -> !Objects.equals(find(id), same.find(id)))
                .findFirst();
        if (first.isEmpty()) {
            return true;
        }
        boolean replaced = find(first.getAsInt()) != null && same.find(first.getAsInt()) != null;
        return !replaced && toList().equals(same.toList());
    }

    @Override
    public int hashCode() {
        return toList().hashCode();
    }

    @Override
    public String toString() {
        return toList().toString();
    }

    /** A batch of changes. Setting a record to an equal one changes nothing. */
    public static final class Editor<T> {
        private final Rows<T> base;
        private final BitSet copied = new BitSet();
        private @Nullable Object[][] chunks;
        private int nextId;
        private int size;

        private Editor(Rows<T> base) {
            this.base = base;
            chunks = base.chunks.clone();
            nextId = base.nextId;
            size = base.size;
        }

        /** Appends a record and returns its id. */
        public int add(T value) {
            int id = nextId;
            put(id, value);
            return id;
        }

        /** Sets the record of an id, whether or not it has one. */
        public Editor<T> put(int id, T value) {
            int had = chunks.length;
            if (id >> SHIFT >= had) {
                chunks = Arrays.copyOf(chunks, (id >> SHIFT) + 1);
                for (int chunk = had; chunk < chunks.length; chunk++) {
                    chunks[chunk] = new Object[CHUNK];
                }
            }
            nextId = Math.max(nextId, id + 1);
            Object old = chunks[id >> SHIFT][id & (CHUNK - 1)];
            if (!value.equals(old)) {
                size += old == null ? 1 : 0;
                store(id, value);
            }
            return this;
        }

        public Editor<T> set(int id, T value) {
            if (!value.equals(Objects.requireNonNull(chunks[id >> SHIFT][id & (CHUNK - 1)], "removed record"))) {
                store(id, value);
            }
            return this;
        }

        public Editor<T> remove(int id) {
            if (id >= 0 && id < nextId && chunks[id >> SHIFT][id & (CHUNK - 1)] != null) {
                store(id, null);
                size--;
            }
            return this;
        }

        /** The new list, or the old one itself where nothing changed. Ends the batch. */
        public Rows<T> done() {
            if (copied.isEmpty()) {
                return base;
            }
            Rows<T> next = new Rows<>(chunks, nextId, size, base.order, base == EMPTY ? new Object() : base.family);
            Tally<T> counted = base.tally;
            if (counted != null) {
                for (int id : changedIds(base, next).toArray()) {
                    counted = counted.plus(base.find(id), -1).plus(next.find(id), 1);
                }
                next.tally = counted;
            }
            return next;
        }

        private void store(int id, @Nullable T value) {
            int chunk = id >> SHIFT;
            if (!copied.get(chunk)) {
                chunks[chunk] = chunks[chunk].clone();
                copied.set(chunk);
            }
            chunks[chunk][id & (CHUNK - 1)] = value;
        }
    }
}
