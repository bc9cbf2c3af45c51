package serve

import (
	"strings"
	"testing"
	"unicode"

	"golang.org/x/crypto/ssh"

	"lodefall/game/view"
	"lodefall/tui/theme"
)

func TestThereIsOnlyTheGame(t *testing.T) {
	s := start(t, newConfig(t))
	key := s.diver(view.Settings{})
	playing := s.play(key)
	playing.see(inBattle)

	c := s.session("", ssh.PublicKeys(key))
	must(t, c.session.RequestPty("xterm", 24, 80, nil))
	must(t, c.session.Start("ls"))
	c.ends(1, "runs no commands")

	c = s.session("", ssh.PublicKeys(key))
	must(t, c.session.Shell())
	c.ends(1, "needs a terminal", "ssh -t")

	c = s.session("", ssh.PublicKeys(key))
	_, dialled := c.conn.Dial("tcp", s.address)
	_, listened := c.conn.Listen("tcp", "127.0.0.1:0")
	_, second := c.conn.NewSession()
	agent, _ := c.session.SendRequest("auth-agent-req@openssh.com", true, nil)
	x11, _ := c.session.SendRequest("x11-req", true, nil)
	if sftp := c.session.RequestSubsystem("sftp"); sftp == nil || dialled == nil || listened == nil || second == nil || agent || x11 {
		t.Errorf("sftp: %v; forwarding: %v, %v; a second session: %v; agent: %v; X11: %v", sftp, dialled, listened, second, agent, x11)
	}

	playing.press("`") // the developer tools would take the next key
	playing.endTurn(2) // and none of those connections has taken over
}

func TestNoScreenReachesTheServersFiles(t *testing.T) {
	s := start(t, newConfig(t))
	c := s.play(s.diver(view.Settings{}))
	c.see(inBattle)
	c.press("q")
	c.click("quit to title")
	title := c.see(onTitle, "Quit")
	c.click("Slots")
	c.see("Main")
	c.press("ei?") // on one's own machine these export and import
	c.see("save and quit")
	for _, text := range []string{"Mods", "xport", "mport", s.config.Dir} {
		if strings.Contains(title+c.screen(), text) {
			t.Errorf("%q is offered:\n%s\n%s", text, title, c.screen())
		}
	}
}

func TestEachClientHasItsOwnLook(t *testing.T) {
	for _, name := range []string{"TERM", "LANG", "LC_ALL"} {
		t.Setenv(name, "")
	}
	t.Setenv("NO_COLOR", "1")
	s := start(t, newConfig(t))
	for _, c := range []struct {
		term, env, has, lacks string
		ascii                 bool
	}{
		{"xterm-256color", "COLORTERM=truecolor", "38;2;", "", false},
		{"xterm-256color", "", "38;5;", "38;2;", false},
		{"xterm", "LANG=en_GB.UTF-8", "\x1b[", "38;", false},
		{"xterm-256color", "NO_COLOR=1", "\x1b[", "38;", false},
		{"xterm-256color", "LANG=C", "38;5;", "38;2;", true},
		{"xterm-256color", "LC_ALL=ja_JP.UTF-8", "38;5;", "38;2;", true},
		{"vt100", "", "\x1b[", "38;", true},
	} {
		client := s.session("", guest()).shell(c.term, 80, 24, strings.Fields(c.env)...)
		screen, sent := client.see(onTitle, "Quit"), client.sent.String()
		if ascii := !strings.ContainsFunc(screen, func(r rune) bool { return r > unicode.MaxASCII }); ascii != c.ascii ||
			!strings.Contains(sent, c.has) || c.lacks != "" && strings.Contains(sent, c.lacks) {
			t.Errorf("%+v got %.300q", c, sent)
		}
	}
}

func TestAPlayerCanChooseMoreColoursThanTheirClientOwnsUpTo(t *testing.T) {
	s := start(t, newConfig(t))
	s.play(s.diver(view.Settings{Colours: view.ColoursFull})).sent.await(t, "38;2;", 1)
}

func TestTheBackgroundIsTheClients(t *testing.T) {
	s := start(t, newConfig(t))
	shows := func(c *client, light bool) {
		t.Helper()
		c.see(onTitle)
		eventually(t, func() string {
			c.mu.Lock()
			defer c.mu.Unlock()
			if bg := c.emulator.CellAt(79, 23).Style.Bg; bg != nil {
				got, _, _, _ := bg.RGBA()
				if want, _, _ := theme.New(theme.Options{Light: light}).Background.Channels(); uint8(got) == want {
					return ""
				}
			}
			return "the background is not the client's"
		})
	}
	open := func(env ...string) *client {
		return s.session("", guest()).shell("xterm", 80, 24, append(env, "COLORTERM=truecolor")...)
	}
	answering, dark := open(), open()
	answering.press("\x1b]11;rgb:ffff/ffff/ffff\a")
	shows(answering, true)
	shows(open("COLORFGBG=0;15"), true)
	shows(dark, false)
}

func TestResizing(t *testing.T) {
	s := start(t, newConfig(t))
	c := s.session("", guest()).shell("xterm", 0, 0) // a size that is not known
	c.see(onTitle)
	other := s.session("", guest()).shell("xterm", 79, 24)
	c.resize(0, 0)
	c.resize(1, 1)
	c.resize(70, 20)
	c.see("70×20")
	other.see("79×24")
	c.resize(120, 36)
	if lines := strings.Split(c.see(onTitle, "? help"), "\n"); !strings.Contains(lines[35], "? help") {
		t.Errorf("the frame does not fill the window:\n%s", c.screen())
	}
}
