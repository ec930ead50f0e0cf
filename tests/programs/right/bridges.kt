package bridges

fun main() {
    val scroll = readLine()!!
    val bridges = listOf(readLine()!!, readLine()!!)
    val ways = Array(scroll.length + 1) { k -> IntArray(2) { if (k == 0) 1 else 0 } }
    for (column in bridges[0].indices)
        for (k in scroll.length downTo 1)
            for (bridge in 0..1)
                if (bridges[bridge][column] == scroll[k - 1]) ways[k][bridge] += ways[k - 1][1 - bridge]
    println(ways.last().sum())
}
