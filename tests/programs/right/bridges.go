package main

import "fmt"

func main() {
	var scroll string
	var bridges [2]string
	fmt.Scan(&scroll, &bridges[0], &bridges[1])
	ways := make([][2]uint32, len(scroll)+1)
	ways[0] = [2]uint32{1, 1}
	for column := range bridges[0] {
		for k := len(scroll); k > 0; k-- {
			for bridge := range bridges {
				if bridges[bridge][column] == scroll[k-1] {
					ways[k][bridge] += ways[k-1][1-bridge]
				}
			}
		}
	}
	fmt.Println(ways[len(scroll)][0] + ways[len(scroll)][1])
}
