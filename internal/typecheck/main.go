// Typecheck checks the game for the systems that are named, such as
// windows/arm64. It reads the source alone: go build and go vet would first compile every library for each.
package main

import (
	"log"
	"os"
	"strings"

	"golang.org/x/tools/go/packages"
)

func main() {
	log.SetFlags(0)
	for _, target := range os.Args[1:] {
		system, arch, _ := strings.Cut(target, "/")
		loaded, err := packages.Load(&packages.Config{
			// With NeedDeps nothing is compiled, and with NeedSyntax the bodies of functions are checked.
			Mode: packages.NeedName | packages.NeedImports | packages.NeedDeps | packages.NeedTypes | packages.NeedTypesSizes | packages.NeedSyntax,
			Env:  append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch),
		}, "lodefall")
		if err != nil {
			log.Fatalf("%s: %v", target, err)
		}
		if n := packages.PrintErrors(loaded); n > 0 {
			log.Fatalf("%s: %d errors", target, n)
		}
		log.Println(target)
	}
}
