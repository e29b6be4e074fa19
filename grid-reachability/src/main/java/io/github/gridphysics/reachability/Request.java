package io.github.gridphysics.reachability;

import static com.google.common.base.Preconditions.checkNotNull;

import io.github.gridphysics.core.CellPredicate;
import io.github.gridphysics.reachability.internal.removal.PolicyTraits;

/**
 * One step of {@link Remover#removeInOrder}: which loads are wanted, and how they may be taken.
 *
 * @param <T> the type of the values in the grid
 */
public final class Request<T> {
  private final CellPredicate<T> cells;
  private final RemovalPolicy policy;

  private Request(CellPredicate<T> cells, RemovalPolicy policy) {
    this.cells = cells;
    this.policy = policy;
  }

  /**
   * Returns a request for the loads that have any of these cells. Its predicate is evaluated when
   * its turn comes.
   */
  public static <T> Request<T> of(CellPredicate<T> cells, RemovalPolicy policy) {
    return new Request<>(
        checkNotNull(cells, "cells is null"), checkNotNull(policy, "policy is null"));
  }

  /** Returns the cells that are wanted. */
  public CellPredicate<T> cells() {
    return cells;
  }

  /** Returns how they may be taken. */
  public RemovalPolicy policy() {
    return policy;
  }

  PolicyTraits traits() {
    return NamedPolicy.traitsOf(policy);
  }

  @Override
  public String toString() {
    return "Request{cells=" + cells + ", policy=" + policy + "}";
  }
}
