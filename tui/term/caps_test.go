package term

import (
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
)

func TestDetect(t *testing.T) {
	t.Setenv("NO_COLOR", "1") // the process's environment must not count
	const utf8 = "LANG=en_GB.UTF-8 "
	for env, want := range map[string]Caps{
		utf8 + "TERM=xterm":                                    {Profile: colorprofile.ANSI},
		utf8 + "TERM=xterm-256color":                           {Profile: colorprofile.ANSI256},
		utf8 + "TERM=xterm COLORTERM=truecolor":                {Profile: colorprofile.TrueColor},
		utf8 + "TERM=tmux-256color COLORTERM=truecolor":        {Profile: colorprofile.TrueColor},
		utf8 + "TERM=xterm-kitty NO_COLOR=please":              {Profile: colorprofile.ASCII},
		utf8 + "TERM=xterm NO_COLOR=":                          {Profile: colorprofile.ANSI},
		utf8 + "TERM=nsterm":                                   {Profile: colorprofile.ANSI256},
		utf8 + "TERM=nsterm COLORTERM=truecolor":               {Profile: colorprofile.TrueColor},
		utf8 + "TERM=screen.nsterm":                            {Profile: colorprofile.ANSI256},
		utf8 + "TERM=mostlike":                                 {Profile: colorprofile.ANSI},
		utf8 + "TERM=st-256color":                              {Profile: colorprofile.TrueColor},
		utf8 + "TERM=xterm-ghostty":                            {Profile: colorprofile.TrueColor},
		utf8 + "TERM=linux":                                    {Profile: colorprofile.ANSI, ASCII: true},
		utf8 + "TERM=linux COLORTERM=truecolor":                {Profile: colorprofile.ANSI, ASCII: true},
		utf8 + "TERM=xterm-mono":                               {Profile: colorprofile.ASCII},
		utf8 + "TERM=vte-256color":                             {Profile: colorprofile.ANSI256},
		utf8 + "TERM=xterm-256color-italic":                    {Profile: colorprofile.ANSI256},
		utf8 + "TERM=xterm-direct256":                          {Profile: colorprofile.TrueColor},
		utf8 + "TERM=xterm-256color COLORTERM=truecolor STY=1": {Profile: colorprofile.ANSI256},
		utf8 + "TERM=screen COLORTERM=truecolor TMUX=1":        {Profile: colorprofile.TrueColor},
		utf8 + "TERM=screen COLORTERM=truecolor TMUX=1 STY=1":  {Profile: colorprofile.ANSI256},
		utf8 + "TERM=screen WT_SESSION=1":                      {Profile: colorprofile.ANSI256},
		utf8 + "TERM=vt100":                                    {Profile: colorprofile.ASCII},
		utf8 + "TERM=dumb":                                     {Profile: colorprofile.ASCII},
		utf8 + "TERM=xterm COLORFGBG=0;default;15":             {Profile: colorprofile.ANSI, Light: true},
		utf8 + "TERM=xterm COLORFGBG=15;0":                     {Profile: colorprofile.ANSI},
		utf8 + "TERM=xterm LC_ALL=C":                           {Profile: colorprofile.ANSI, ASCII: true},
		utf8 + "TERM=xterm LC_CTYPE=ja_JP.UTF-8":               {Profile: colorprofile.ANSI, ASCII: true},
		"TERM=xterm LANG=zh_CN.UTF-8@cjk_narrow":               {Profile: colorprofile.ANSI},
		"TERM=xterm LANG=kok_IN.utf8":                          {Profile: colorprofile.ANSI},
		"TERM=xterm LC_CTYPE=UTF-8":                            {Profile: colorprofile.ANSI},
		"TERM=xterm LANG=de_DE.ISO-8859-1":                     {Profile: colorprofile.ANSI, ASCII: true},
		"TERM=xterm":                                           {Profile: colorprofile.ANSI, ASCII: true},
	} {
		got := Detect(strings.Fields(env))
		if got.Erases = false; got != want { // the screen's tests cover that
			t.Errorf("%s: got %+v, want %+v", env, got, want)
		}
	}
}
