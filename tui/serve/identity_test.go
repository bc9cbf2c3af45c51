package serve

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/serve/admin"
)

func TestAPlayerIsTheirKeyWhateverTheirUserName(t *testing.T) {
	s, key := start(t, newConfig(t)), newKey(t)
	c := s.session("../ann", ssh.PublicKeys(key)).shell("xterm", 80, 24)
	c.click("New")
	c.see(atCamp)
	c.press("\x03")
	c.ends(0, "saved")

	s.session("someone else", ssh.PublicKeys(key)).shell("xterm", 80, 24).see(onTitle, "Continue")
	if screen := s.session("../ann", ssh.PublicKeys(newKey(t))).shell("xterm", 80, 24).see(onTitle, "Quit"); strings.Contains(screen, "Continue") {
		t.Errorf("another key has a slot:\n%s", screen)
	}
	s.locally(key.PublicKey(), func(h *host.Host) { must(t, h.Open("Diver")) })
}

func TestACertificateIsItsKey(t *testing.T) {
	s := start(t, newConfig(t))
	key := s.diver(view.Settings{})
	certificate := &ssh.Certificate{Key: key.PublicKey(), CertType: ssh.UserCert, ValidPrincipals: []string{"ann"}, ValidBefore: ssh.CertTimeInfinity}
	must(t, certificate.SignCert(rand.Reader, newKey(t)))
	certified, err := ssh.NewCertSigner(certificate, key)
	must(t, err)
	s.play(certified).see(inBattle)
}

// locked is a key whose private half cannot be used, as when its passphrase is forgotten.
type locked struct{ ssh.Signer }

func (locked) Sign(io.Reader, []byte) (*ssh.Signature, error) { return nil, errors.New("locked") }

// mismatched is a public key beside the wrong private one.
type mismatched struct {
	ssh.Signer
	public ssh.PublicKey
}

func (m mismatched) PublicKey() ssh.PublicKey { return m.public }

func TestOnlyAKeyThatSignedCounts(t *testing.T) {
	s := start(t, newConfig(t))
	key := s.diver(view.Settings{})
	s.session("", ssh.PublicKeys(locked{key}), guest()).shell("xterm", 80, 24).see(onTitle, "You are a guest")
	if _, err := s.dial(ssh.ClientConfig{Auth: []ssh.AuthMethod{ssh.PublicKeys(mismatched{newKey(t), key.PublicKey()})}}); err == nil {
		t.Error("a wrong signature got in")
	}
	if strings.Contains(s.log.String(), admin.PlayerID(key.PublicKey())) {
		t.Errorf("the key was taken for a player:\n%s", s.log)
	}
}

func TestAGuestIsToldThatNothingIsKept(t *testing.T) {
	s := start(t, newConfig(t))
	first, second := s.session("", guest()).shell("xterm", 80, 24), s.session("", guest()).shell("xterm", 80, 24)
	first.see("nothing is kept")
	first.click("New")
	first.see(atCamp)
	first.press("\x03")
	first.ends(0, "you keep nothing")
	second.click("New") // one guest does not take over from another
	second.see(atCamp)
	if _, err := os.Stat(filepath.Join(s.config.Dir, "players")); err == nil {
		t.Error("a guest has a folder")
	}
}

func TestAPrivateServerLetsInOnlyListedKeys(t *testing.T) {
	config, friend, stranger := newConfig(t), newKey(t), newKey(t)
	config.Allow = filepath.Join(t.TempDir(), "keys")
	list := func(key ssh.Signer) {
		line := strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key.PublicKey())))
		must(t, os.WriteFile(config.Allow, []byte("\ufeff# friends\r\n\r\nrestrict,pty "+line+" a comment\r\n"), 0o600))
	}
	list(friend)
	s := start(t, config)
	refused := func(auth ...ssh.AuthMethod) {
		t.Helper()
		var banner string
		_, err := s.dial(ssh.ClientConfig{Auth: auth, BannerCallback: func(text string) error { banner = text; return nil }})
		if err == nil || !strings.Contains(banner, "private") || !strings.HasSuffix(banner, "\r\n") {
			t.Errorf("got %v and the banner %q", err, banner)
		}
	}
	refused(ssh.PublicKeys(stranger), guest(), ssh.Password("please"))
	s.session("", ssh.PublicKeys(stranger, friend)).shell("xterm", 80, 24).see(onTitle)
	s.log.await(t, admin.PlayerID(friend.PublicKey()), 1)

	list(stranger)
	refused(ssh.PublicKeys(friend))
	s.play(stranger).see(onTitle)
	must(t, os.Remove(config.Allow))
	refused(ssh.PublicKeys(stranger), guest())
}

func TestTheOperatorsFilesMayBeSavedOnWindows(t *testing.T) {
	config, key := newConfig(t), newKey(t)
	config.Allow = filepath.Join(config.Dir, "allow")
	for _, as := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		for name, text := range map[string]string{
			"allow":       string(ssh.MarshalAuthorizedKey(key.PublicKey())),
			"scores.json": `{"version":1,"best_times":{"plain":[{"player":"a","name":"Zoë"}]}}`,
		} {
			data, err := as.NewEncoder().Bytes([]byte(text))
			must(t, err)
			must(t, os.WriteFile(filepath.Join(config.Dir, name), data, 0o600))
		}
		s, err := New(config)
		must(t, err)
		_, listed := s.allows(admin.PlayerID(key.PublicKey()), s.config.Log)
		if times := s.board.Times("", "plain"); !listed || len(times) != 1 || times[0].Name != "Zoë" {
			t.Errorf("as %v, the key is not listed, or the best times are %v", as, times)
		}
		must(t, s.Close())
	}
}

func TestABadSetUpIsRefusedAndLeftAsItIs(t *testing.T) {
	key := string(ssh.MarshalAuthorizedKey(newKey(t).PublicKey()))
	config := newConfig(t)
	for _, c := range []struct{ file, text, want string }{
		{"allow", key + "ssh-ed25519 AAAA", "allow:2: expected a public key"},
		{"allow", `form="192.0.2.1" ` + key, "allow:1: the option form is not supported"},
		{"allow", `from="192.0.2.1" ` + key, "allow:1: the option from is not supported"},
		{"host_key", "cut sho", "host_key is not a private key"},
		{"scores.json", `{"version":1,"days":`, "scores.json cannot be read"},
		{"scores.json", `{"version":3}`, "format 3"},
		{"daily_secret", "0123\n", "daily_secret is not 64 hex digits"},
	} {
		config.Dir, config.Allow = newFolder(t), ""
		path := filepath.Join(config.Dir, c.file)
		if must(t, os.WriteFile(path, []byte(c.text), 0o600)); c.file == "allow" {
			config.Allow = path
		}
		_, err := New(config)
		if kept, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), c.want) || string(kept) != c.text {
			t.Errorf("got %v, want %q; the file holds %q", err, c.want, kept)
		}
	}
}

func TestTheSecretsAreMadeOnceForTheirOwnerOnly(t *testing.T) {
	config := newConfig(t)
	config.Dir = t.TempDir()
	first := start(t, config)
	if _, err := New(config); err == nil || !strings.Contains(err.Error(), "another server") {
		t.Errorf("a second server on the folder got %v", err)
	}
	first.stop()
	second := start(t, config)
	if second.stop(); !slices.Equal(first.fingerprints(), second.fingerprints()) || !slices.Equal(first.secret, second.secret) {
		t.Error("a secret changed")
	}
	if runtime.GOOS == "windows" {
		return
	}
	for _, name := range []string{"host_key", "host_key_ecdsa", "host_key_rsa", "daily_secret"} {
		path := filepath.Join(config.Dir, name)
		if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
			t.Errorf("got %v, %v", info, err)
		}
		must(t, os.Chmod(path, 0o644))
		if _, err := New(config); err == nil || !strings.Contains(err.Error(), "chmod 600") {
			t.Errorf("%s, which others can read, got %v", name, err)
		}
		must(t, os.Chmod(path, 0o600))
	}
}

func TestTheLogIsStructuredAndHasNoSecrets(t *testing.T) {
	const secret = "hunter2"
	s, key := start(t, newConfig(t)), newKey(t)
	c := s.session(secret, ssh.Password(secret), ssh.PublicKeys(key))
	_ = c.session.Setenv("TOKEN", secret)
	c.shell("xterm", 80, 24).see(onTitle)
	c.press("\x1b[200~" + secret + "\x1b[201~\x03")
	c.ends(0)
	c = s.session("", guest())
	must(t, c.session.Start("login "+secret))
	c.ends(1)
	s.stop()

	var said []string
	for line := range strings.Lines(s.log.String()) {
		var entry struct{ Msg, Reason, Key string }
		must(t, json.Unmarshal([]byte(line), &entry))
		said = append(said, strings.TrimSpace(entry.Msg+" "+entry.Reason))
		if strings.Contains(line, secret) || entry.Msg == "left" && entry.Key != ssh.FingerprintSHA256(key.PublicKey()) {
			t.Errorf("logged %s", line)
		}
	}
	if got, want := strings.Join(said, ", "), "listening, connected, left quit, refused command, stopping, stopped"; got != want {
		t.Errorf("logged %s, want %s", got, want)
	}
}
