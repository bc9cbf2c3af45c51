package term

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"pgregory.net/rapid"
)

// describe names a message as the tests' tables do.
func describe(msg tea.Msg) string {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return msg.String()
	case tea.MouseMsg:
		return fmt.Sprintf("%s@%d,%d", msg, msg.X, msg.Y)
	}
	return fmt.Sprintf("%+v", msg)
}

func decode(reads ...string) []string {
	var (
		d    decoder
		msgs []tea.Msg
		got  []string
	)
	for _, data := range reads {
		msgs = append(msgs, d.feed([]byte(data))...)
	}
	for _, msg := range append(msgs, d.flush()...) {
		got = append(got, describe(msg))
	}
	return got
}

func TestDecodeWholeAndByteByByte(t *testing.T) {
	for input, want := range map[string]string{
		"up":                                "u|p",
		"é世 ?":                              "é|世| |?",
		"\r\r\n\n\t\x7f\b\x03":              "enter|enter|enter|tab|backspace|backspace|ctrl+c",
		"\x1b":                              "esc",
		"\x1b\t\t":                          "shift+tab|tab",
		"\x1bj":                             "esc|j",
		"\x1b\x1b\x1b[A":                    "esc|esc|up",
		"\x1b[":                             "esc|[",
		"\x1b]x":                            "esc|]|x",
		"\x1bO\r":                           "esc|O|enter",
		"\x1b[B\x1bOC\x1b[1;5D\x1b[1;3A":    "down|right|ctrl+left|up",
		"\x1b[Z\x1b[3~\x1b[5~\x1b[6~":       "shift+tab|delete|pgup|pgdown",
		"\x1b[1~\x1b[4~\x1b[H\x1bOF":        "home|end|home|end",
		"\x1bOP\x1b[24~":                    "f1|f12",
		"\x1b[[A\x1b[[Ea":                   "f1|f5|a",
		"\x1b[<0;3;4M\x1b[<0;3;4m":          "left press@2,3|left release@2,3",
		"\x1b[<32;300;4M":                   "left motion@299,3",
		"\x1b[<35;1;1M":                     "motion@0,0",
		"\x1b[<65;1;2M":                     "wheel down@0,1",
		"\x1b[M #$":                         "left press@2,3",
		"a\x1b]11;rgb:ffff/ffff/eeee\ab":    "a|{Light:true}|b",
		"\x1b]11;rgb:0000/1111/0000\x1b\\b": "{Light:false}|b",
		"\x1b]11;nonsense\ab":               "b",
		"\x1b[?62;4ca\x1b[I\xff":            "a",
		"\x1b[1;\x03":                       "ctrl+c",
		"\x1b[200~q\r\n\x1b[31mZoë\x03\x1b[201~j": "{Text:q Zoë}|j",
		"\x1b[200~never ended":                    "{Text:never ended}",
	} {
		var bytes []string
		for i := range len(input) {
			bytes = append(bytes, input[i:i+1])
		}
		for _, reads := range [][]string{{input}, bytes} {
			if got := strings.Join(decode(reads...), "|"); got != want {
				t.Errorf("%q gave %s, want %s", reads, got, want)
			}
		}
	}
}

func TestOnlyTheLastOfSeveralMotionsCounts(t *testing.T) {
	got := decode("\x1b[<35;1;1M\x1b[<35;2;1Mj\x1b[<35;3;1M")
	if want := []string{"motion@1,0", "j", "motion@2,0"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLongPasteIsCutAndNotPlayed(t *testing.T) {
	got := decode("\x1b[200~", strings.Repeat("q", 100_000), "\x1b[201~")
	if want := describe(PasteMsg{strings.Repeat("q", maxPaste)}); len(got) != 1 || got[0] != want {
		t.Errorf("got %d messages, want one paste of %d bytes", len(got), maxPaste)
	}
}

func TestAnyInputGivesSingleKeys(t *testing.T) {
	piece := rapid.OneOf(rapid.StringN(0, 3, -1), rapid.SampledFrom([]string{
		"\x1b", "\x1b[", "\x1bO", "\x1b[M", "\x1b[<", backgroundReply, "\x1b[200~", "\x1b[201~",
		"1", "27", ";", ":", "~", "u", "M", "$", "_", "\a", "\xe4", strings.Repeat("9", 70),
	}))
	rapid.Check(t, func(t *rapid.T) {
		var d decoder
		for _, data := range rapid.SliceOfN(piece, 0, 200).Draw(t, "reads") {
			for _, msg := range d.feed([]byte(data)) {
				if key, ok := msg.(tea.KeyMsg); ok && (len(key.Runes) > 1 || key.Alt || key.Paste) {
					t.Fatalf("got %#v", key)
				}
			}
			if len(d.held) >= maxSequence {
				t.Fatalf("%d bytes are held", len(d.held))
			}
		}
	})
}

func TestParseKey(t *testing.T) {
	for name, want := range map[string]string{"space": " ", "J": "J", "é": "é", "esc": "esc", "shift+tab": "shift+tab", "f5": "f5"} {
		if key, ok := ParseKey(name); !ok || key.String() != want {
			t.Errorf("%q gave %q, %v", name, key, ok)
		}
	}
	for _, name := range []string{"", "jj", "runes", "alt+j", "\x1b", "\xff"} {
		if key, ok := ParseKey(name); ok {
			t.Errorf("%q was taken as %q", name, key)
		}
	}
}
