package io.github.gridphysics.core.internal.groups;

import com.google.errorprone.annotations.CanIgnoreReturnValue;

/**
 * Disjoint sets in an array of parents, with path halving. The lowest member of a set is its root.
 */
public final class UnionFind {
  private UnionFind() {}

  /** Unites the sets of two members. */
  public static void union(int[] parent, int first, int second) {
    int a = find(parent, first);
    int b = find(parent, second);
    parent[Math.max(a, b)] = Math.min(a, b);
  }

  static int find(int[] parent, int member) {
    // Most roots are at most two steps away. Taking both without a test saves a branch that is hard
    // to predict.
    int root = parent[parent[member]];
    while (parent[root] != root) {
      parent[root] = parent[parent[root]];
      root = parent[root];
    }
    return root;
  }

  /**
   * Replaces each parent by the number of its set, and returns the number of sets. Sets are
   * numbered in the order of their roots. One loop is enough, because a parent is always lower than
   * its child.
   */
  @CanIgnoreReturnValue
  public static int number(int[] parent) {
    int sets = 0;
    for (int member = 0; member < parent.length; member++) {
      parent[member] = parent[member] == member ? sets++ : parent[parent[member]];
    }
    return sets;
  }
}
