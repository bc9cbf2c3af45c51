package developer

import (
	"testing"

	"lodefall/tui"
	"lodefall/tui/script"
)

func TestANewGameStartsAtCamp(t *testing.T) {
	m, err := tui.New(tui.Config{Seed: "lode"})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = m.Close() })
	if err := script.NewDriver(m, 80, 24).Play("click-on New\nexpect Dive"); err != nil {
		t.Fatal(err)
	}
}
