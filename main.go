// Lodefall is a terminal roguelite: dive ten floors with cards and towers, and
// keep only what you carry out.
package main

import (
	"os"

	"lodefall/internal/cli"
	"lodefall/internal/early"
)

func main() {
	early.Restore()
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
