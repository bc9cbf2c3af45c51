package term

import (
	"cmp"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/colorprofile"
)

// Caps is what a terminal can show.
type Caps struct {
	// Profile is ASCII (no colour, but bold and reverse), ANSI, ANSI256 or TrueColor.
	Profile colorprofile.Profile
	// ASCII is set where other characters would be missing, garbled or twice as wide.
	ASCII bool
	// Light is a first guess at the background; a [BackgroundMsg] overrides it.
	Light bool
	// Erases is set where erased cells are sure to take the pen's background.
	Erases bool
}

// Detect reads a terminal's capabilities from its environment, given as
// KEY=value entries. It asks neither the terminal nor the process.
func Detect(env []string) Caps {
	return Caps{Profile: profile(env), ASCII: needsASCII(env), Light: lightBackground(env), Erases: erases(env)}
}

// LocalCaps returns the capabilities of the process's own terminal.
func LocalCaps() Caps { return Detect(localEnv()) }

func localEnv() []string {
	if runtime.GOOS == "windows" {
		// Its consoles take Unicode, and have no locale variables to say so.
		return append([]string{"LANG=C.UTF-8"}, os.Environ()...)
	}
	return os.Environ()
}

// lookup returns the last value that env gives to key.
func lookup(env []string, key string) string {
	for _, entry := range slices.Backward(env) {
		if k, v, _ := strings.Cut(entry, "="); k == key {
			return v
		}
	}
	return ""
}

func profile(env []string) colorprofile.Profile {
	name := lookup(env, "TERM")
	p := max(colorprofile.Env(append(slices.Clip(env), "TERM="+profileName(name))), colorprofile.ASCII)
	if inTmux(env) && slices.Contains([]string{"truecolor", "24bit"}, lookup(env, "COLORTERM")) {
		p = colorprofile.TrueColor // tmux reduces it by itself, for whichever terminal is attached
	}
	return min(p, mostColours(env))
}

func inTmux(env []string) bool {
	return lookup(env, "TMUX") != "" || strings.HasPrefix(lookup(env, "TERM"), "tmux")
}

// mostColours holds whatever else the environment claims, which it may have inherited from another terminal.
func mostColours(env []string) colorprofile.Profile {
	words := strings.Split(lookup(env, "TERM"), "-")
	switch family := words[0]; {
	case lookup(env, "NO_COLOR") != "", strings.HasPrefix(family, "vt") && family != "vte",
		slices.Contains(words, "m"), slices.Contains(words, "mono"):
		return colorprofile.ASCII
	case linuxConsole(env):
		return colorprofile.ANSI
	case lookup(env, "STY") != "" && family != "tmux", strings.HasPrefix(family, "screen") && !inTmux(env):
		return colorprofile.ANSI256 // GNU Screen reads the numbers of a true colour as other codes
	}
	return colorprofile.TrueColor
}

// profileName returns a name for which colorprofile gives the right answer. It takes any name with "st"
// in it for that of st, which has true colour, and looks for the number of colours only at a name's end.
func profileName(name string) string {
	switch family, _, _ := strings.Cut(name, "-"); {
	case family == "st", family == "stterm", strings.Contains(name, "ghostty"):
		return name
	case strings.Contains(name, "-direct"):
		return "xterm-direct"
	case family == "nsterm": // Apple's Terminal
		return "xterm-256color"
	case strings.Contains(name, "-256color"):
		name = family + "-256color"
	}
	return strings.ReplaceAll(name, "st", "")
}

func linuxConsole(env []string) bool {
	name := lookup(env, "TERM")
	return strings.HasPrefix(name, "linux") || strings.HasSuffix(name, ".linux")
}

// erases goes by name. GNU Screen, for one, erases to its default background.
func erases(env []string) bool {
	family, _, _ := strings.Cut(lookup(env, "TERM"), "-")
	return lookup(env, "STY") == "" && slices.Contains([]string{"xterm", "tmux", "alacritty", "foot"}, family)
}

func needsASCII(env []string) bool {
	// The Linux console's font has a few hundred glyphs, and which they are varies.
	if linuxConsole(env) {
		return true
	}
	locale := strings.ToLower(cmp.Or(lookup(env, "LC_ALL"), lookup(env, "LC_CTYPE"), lookup(env, "LANG")))
	if !strings.Contains(locale, "utf-8") && !strings.Contains(locale, "utf8") {
		return true
	}
	// East Asian terminals draw lines, arrows and shapes two cells wide.
	language := locale[:strings.IndexAny(locale+".", "_.")]
	return slices.Contains([]string{"ja", "ko", "zh"}, language) && !strings.HasSuffix(locale, "@cjk_narrow")
}

// lightBackground reads COLORFGBG, whose last field is a colour's number.
func lightBackground(env []string) bool {
	value := lookup(env, "COLORFGBG")
	n, err := strconv.Atoi(value[strings.LastIndexByte(value, ';')+1:])
	return err == nil && (n == 7 || n >= 9 && n <= 15)
}
