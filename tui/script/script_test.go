package script_test

import (
	"fmt"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/text/encoding/unicode"

	"lodefall/tui/script"
	"lodefall/tui/term"
)

// echo is a model that lists what it receives, and has commands on some keys.
type echo struct{ seen []string }

type again struct{}

func say(text string) tea.Cmd { return func() tea.Msg { return text } }

func (e echo) Init() tea.Cmd { return say("init") }

func (e echo) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	text := fmt.Sprint(msg)
	switch msg := msg.(type) {
	case tea.MouseMsg:
		text += fmt.Sprintf("@%d,%d", msg.X, msg.Y)
	case again:
		return e, func() tea.Msg { return again{} }
	}
	e.seen = append(e.seen, text)
	return e, map[string]tea.Cmd{
		"ctrl+c": tea.Quit,
		"f1":     tea.Batch(say("a"), tea.Sequence(say("b"), term.Bell, say("c")), say("d")),
		"f2":     func() tea.Msg { return again{} },
	}[text]
}

func (e echo) View() string {
	return "\x1b[1mTitle\x1b[m  \n世界 [Dive]\n" + strings.Join(e.seen, "|")
}

// received plays a script, and returns what the model got after starting.
func received(text string) (string, error) {
	d := script.NewDriver(echo{}, 80, 24)
	err := d.Play(text)
	return strings.TrimPrefix(strings.Join(d.Model().(echo).seen, "|"), "{80 24}|init|"), err
}

func TestLines(t *testing.T) {
	for text, want := range map[string]string{
		"enter j J space Escape CTRL+C": "enter|j|J| |esc|ctrl+c",
		"j*3 * **2":                     "j|j|j|*|*|*",
		"# a note\n\n  j\tk # another":  "j|k",
		"type up #é*2":                  "u|p| |#|é|*|2",
		"click 3 4 # a cell":            "left press@3,4|left release@3,4",
		"click-on Dive":                 "left press@8,1|left release@8,1",
		"hover 0 23":                    "motion@0,23",
		"drag 1 2 3 4":                  "left press@1,2|left motion@3,4|left release@3,4",
		"resize 4x1\nabsent Title":      "{4 1}",
		"resize 0X0\nabsent T":          "{0 0}",
		"f1 x\nexpect c|d":              "f1|a|b|c|d|x",
		"ctrl+c\nexpect Title":          "ctrl+c",
	} {
		if got, err := received(text); err != nil || got != want {
			t.Errorf("%q gave %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		"j\nentr":                        `line 2: "entr" is not a key: did you mean "enter"?`,
		"jjk":                            "put spaces between keys",
		"j frame":                        "a line of its own",
		"frame 2":                        "stands alone",
		"j*0":                            "from 1 to 10000 times",
		"click 1":                        `write "click X Y"`,
		"drag 1 2 3 -4":                  `write "drag X Y X Y"`,
		"click 80 0":                     "outside the 80x24 window",
		"resize 501x10":                  "up to 500x200",
		"expect":                         "needs some text",
		"expect caf\xe9":                 "save the file as UTF-8",
		"\n\nexpect Camp":                "line 3: \"Camp\" is not on the screen\n\nTitle\n",
		"absent Title":                   "should not be\n\nTitle\n",
		"click-on Lift":                  `"Lift" is not on the screen`,
		"ctrl+c\nj":                      "line 2: the game has already quit\n\nTitle\n",
		"f2":                             "never comes to rest",
		strings.Repeat("j*10000\n", 101): "line 101: a script may press at most",
		strings.Repeat("#", 1<<20+1):     "at most 1 MiB",
	} {
		if _, err := received(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q gave %v, want %q", text, err, want)
		}
	}
}

func TestScriptsAsEditorsSaveThem(t *testing.T) {
	const text = "j\r\ntype é\r\nexpect 世界\r\n"
	files := []string{text, "\ufeff" + text, text + "\x1a", strings.ReplaceAll(text, "\n", "")}
	files = append(files, strings.ReplaceAll(text, "é", "e\u0301"))
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		file, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
		if _, err := received(file[2:]); err == nil || !strings.Contains(err.Error(), "save the file as UTF-8") {
			t.Errorf("without its mark: %v", err)
		}
	}
	for _, file := range files {
		if got, err := received(file); err != nil || got != "j|é" {
			t.Errorf("%q gave %q, %v", file, got, err)
		}
	}
}

func TestFrameBellAndQuit(t *testing.T) {
	s, err := script.Parse("test", strings.NewReader("frame\nf1 ctrl+c"))
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	d := script.NewDriver(echo{}, 7, 2)
	if err := s.Run(d, &out); err != nil {
		t.Fatal(err)
	}
	if want := "Title\n世界 [D\n\n"; out.String() != want || d.Bells() != 1 || !d.Done() {
		t.Errorf("printed %q, rang %d times, done %v", out.String(), d.Bells(), d.Done())
	}
}
