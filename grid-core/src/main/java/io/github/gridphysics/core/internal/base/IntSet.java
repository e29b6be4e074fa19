package io.github.gridphysics.core.internal.base;

/** A hash set of ints that are not negative, in 5 to 11 bytes for each. */
public final class IntSet {
  /** An open-addressing table: each slot has a member plus 1, or 0 if it is free. */
  private int[] slots = new int[4];

  private int size;

  /** Creates an empty set. */
  public IntSet() {}

  /** Returns whether a number has been added. */
  public boolean contains(int member) {
    return slots[slotOf(member)] != 0;
  }

  /** Adds a number. */
  public void add(int member) {
    int slot = slotOf(member);
    size += slots[slot] == 0 ? 1 : 0;
    slots[slot] = member + 1;
    if (4L * size > 3L * slots.length) {
      int[] old = slots;
      slots = new int[2 * old.length];
      for (int entry : old) {
        if (entry != 0) {
          slots[slotOf(entry - 1)] = entry;
        }
      }
    }
  }

  private int slotOf(int member) {
    int slot = (int) (Hashes.combineWord(0, member) >>> 32) & (slots.length - 1);
    while (slots[slot] != 0 && slots[slot] != member + 1) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }
}
