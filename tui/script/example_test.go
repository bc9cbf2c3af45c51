package script_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/tui"
	"lodefall/tui/script"
)

// shaft is a model in which j goes down a floor.
type shaft int

func (s shaft) Init() tea.Cmd { return nil }

func (s shaft) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if key, ok := msg.(tea.KeyMsg); ok && key.String() == "j" {
		s++
	}
	return s, nil
}

func (s shaft) View() string { return fmt.Sprintf("Floor %d", s) }

// The game's own screens, with saves that are kept in memory.
func Example() {
	m, err := tui.New(tui.Config{Seed: "lode"})
	if err != nil {
		log.Fatal(err)
	}
	d := script.NewDriver(m, 80, 24)
	if err := d.Play("click-on New\nexpect Dive"); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.GameView().Screen, m.Close())
	// Output: camp <nil>
}

func ExampleDriver() {
	d := script.NewDriver(shaft(1), 80, 24)
	if err := d.Press("j", "j*3"); err != nil {
		log.Fatal(err)
	}
	fmt.Println(d.Frame())
	// Output: Floor 5
}

func ExampleParse() {
	s, err := script.Parse("dive.keys", strings.NewReader("j j # two floors down\nexpect Floor 4"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Run(script.NewDriver(shaft(1), 80, 24), os.Stdout))
	// Output:
	// dive.keys, line 2: "Floor 4" is not on the screen
	//
	// Floor 3
}
