from itertools import product

import numpy as np
import pytest

from proofreader.lattice import Candidate, Column, Lattice, PathDistribution, best_path


def random_lattice(seed):
    rng = np.random.default_rng(seed)
    sizes = rng.integers(1, 5, rng.integers(1, 6))
    return [3 * rng.normal(size=n) for n in sizes], [
        3 * rng.normal(size=pair) for pair in zip(sizes, sizes[1:], strict=False)
    ]


def every_path(scores, edges):
    return {
        path: sum(s[i] for s, i in zip(scores, path, strict=True))
        + sum(e[path[n], path[n + 1]] for n, e in enumerate(edges))
        for path in product(*(range(len(s)) for s in scores))
    }


@pytest.mark.parametrize("seed", range(40))
def test_path_normaliser_and_marginals_match_brute_force(seed):
    scores, edges = random_lattice(seed)
    paths, distribution = every_path(scores, edges), PathDistribution(scores, edges)
    total = np.logaddexp.reduce(list(paths.values()))
    assert tuple(best_path(scores, edges)) == max(paths, key=paths.get)
    assert distribution.log_normaliser[0] == pytest.approx(total)
    for n, marginal in enumerate(distribution.marginals()):
        assert marginal[0] == pytest.approx(sum(np.exp(s - total) for path, s in paths.items() if path[n] == 0))
    for n, marginal in enumerate(distribution.edge_marginals()):
        assert marginal[0, 0] == pytest.approx(
            sum(np.exp(s - total) for p, s in paths.items() if p[n : n + 2] == (0, 0))
        )


def test_pinning_a_candidate_moves_its_neighbour():
    columns = [Column(i, i + 1, (Candidate("a", "", 1.0), Candidate("b", "", 0.0)), 0) for i in range(2)]
    agree = [np.array([[5.0, 0.0], [0.0, 5.0]])]
    assert Lattice.decode("chinese", columns, agree).best == (0, 0)
    pinned = Lattice.decode("chinese", columns, agree, {0: "b"})
    assert pinned.best == (1, 1)
    assert [c.probability for c in pinned.columns[0].candidates] == pytest.approx([0, 1])
    with pytest.raises(ValueError, match="not a candidate"):
        Lattice.decode("chinese", columns, agree, {0: "c"})
