import io.github.gridphysics.core.Cell
import io.github.gridphysics.core.CellPredicate.`in`
import io.github.gridphysics.core.CellPredicate.`is`
import io.github.gridphysics.core.Grid
import io.github.gridphysics.core.Region
import io.github.gridphysics.gravity.CellGravity
import io.github.gridphysics.reachability.FloodFill

fun main() {
    val board = Grid.of("A.B", "C.#", "...")
    val settled = CellGravity.withEmpty('.').fixed(`is`('#')).settle(board).grid()
    check(settled == Grid.of("..B", "A.#", "C.."))
    check(settled[2, 0] == 'C')
    check(FloodFill.through(`is`('.')).run(settled).distance(1, 1) == 2)

    val a = settled.select(`is`('A'))
    val b = settled.select(`is`('B'))
    val both: Region = a.union(b) // The method gives a region...
    val sum: List<Cell> = a + b // ...but + gives a list,
    val infix: Set<Cell> = a union b // and infix union a set.
    check(settled.count(`in`(both)) == 2 && sum.size == 2 && infix.size == 2)
}
