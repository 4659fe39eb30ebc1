package app.turnstone.geometry.field;

import java.util.Arrays;

/** Indexes that come out by the lowest priority first, and of equals by the lowest index. It boxes nothing. */
public final class IndexQueue {
    private long[] heap = new long[256];
    private int size;

    public boolean isEmpty() {
        return size == 0;
    }

    public void add(int index, float priority) {
        int bits = Float.floatToIntBits(priority);
        // Flipped, the bits of negative numbers sort as the numbers do.
        long entry = (long) (bits < 0 ? bits ^ Integer.MAX_VALUE : bits) << 32 | index;
        heap = size == heap.length ? Arrays.copyOf(heap, 2 * size) : heap;
        int at = size++;
        for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2) {
            heap[at] = heap[(at - 1) / 2];
        }
        heap[at] = entry;
    }

    public int poll() {
        int first = (int) heap[0];
        long entry = heap[--size];
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            child += child + 1 < size && heap[child + 1] < heap[child] ? 1 : 0;
            if (heap[child] >= entry) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = entry;
        return first;
    }
}
