package content_test

import (
	"io/fs"
	"testing"

	"lodefall/content"
	"lodefall/content/contenttest"
	"lodefall/game"
	"lodefall/game/def"
	"lodefall/game/example"
)

// FuzzLoad holds any mod to this: it is refused in words that are safe to print, or it can be played.
func FuzzLoad(f *testing.F) {
	base := contenttest.Files(f)
	for _, m := range mistakes {
		if len(m[0]) < 1000 {
			f.Add(m[0])
		}
	}
	for _, name := range []string{"cards.toml", "parts.toml", "enemies.toml", "battles.toml", "track.toml", "rewards.toml"} {
		data, err := fs.ReadFile(base, name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(data))
	}
	f.Add(`card.strike.examples = [{ board = "@a1/*#b", do = ["play 1,0", "build *", "dash up"], a.at = "9,9" }]`)
	f.Fuzz(func(t *testing.T, text string) {
		c, err := content.LoadFS(base, contenttest.Mod("m", text))
		if err != nil {
			if !printable(err.Error()) {
				t.Errorf("the error is not safe to print: %q", err)
			}
			return
		}
		for range example.All(c) { //nolint:revive // Examples may fail, but not panic.
		}
		game.WholeCompendium(c)
		playALittle(t, c, len(text))
	})
}

func playALittle(t *testing.T, c *def.Content, seed int) {
	g, err := game.StartPlaythrough(game.Setup{Content: c, Headless: true}, game.Slot{Name: "fuzz", Seed: "fuzz"})
	if err != nil {
		t.Fatal(err)
	}
	for step := range 100 {
		legal := g.Legal()
		if len(legal) == 0 {
			t.Fatalf("there is no legal command on the %v screen", g.Screen())
		}
		if _, err := g.Apply(legal[(seed+step*step)%len(legal)]); err != nil {
			t.Fatal(err)
		}
		g.View()
		// Only a panic has a stack. A chain of hooks that is cut off is the mod's own doing.
		if what, stack := g.Fault(); stack != "" {
			t.Fatal(what, stack)
		}
	}
}
