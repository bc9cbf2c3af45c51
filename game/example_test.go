package game_test

import (
	"fmt"
	"log"

	"lodefall/content"
	"lodefall/game"
	"lodefall/game/command"
)

// A whole run: dive, take the first path, then stand still until it is over.
func Example() {
	shipped, err := content.Shipped()
	if err != nil {
		log.Fatal(err)
	}
	g, err := game.StartPlaythrough(game.Setup{Content: shipped, Headless: true}, game.Slot{Name: "Ada", Seed: "example"})
	if err != nil {
		log.Fatal(err)
	}
	for _, do := range []command.Do{command.Dive, command.Choose, command.Descend, command.Confirm} {
		if _, err := g.Apply(command.Command{Do: do}); err != nil {
			fmt.Println(do, "is refused:", err)
		}
		fmt.Println(g.View().Screen)
	}

	// A fork tries a move out, and leaves the game as it was.
	fork := g.Fork()
	fmt.Println("tried:", fork.Advance(command.Command{Do: command.EndTurn}) == nil, "turn:", g.View().Battle.Turn)

	for g.View().Result == nil {
		if err := g.Advance(command.Command{Do: command.EndTurn}); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(g.View().Result.Ending)
	// Output:
	// path
	// path
	// descend is refused: That cannot be done now
	// path
	// battle
	// tried: true turn: 1
	// died
}
