package serve

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"

	"lodefall/saves/textfile"
	"lodefall/tui/serve/admin"
)

const (
	version       = "SSH-2.0-Lodefall"
	privateBanner = "This Lodefall server is private: only the keys that its operator has listed get in.\r\n"
)

// The extensions in which a handshake hands over who has connected.
const idField, fingerprintField = "id", "fingerprint"

var (
	errNotListed = errors.New("the key is not listed")
	errNoTouch   = errors.New("a certificate cannot waive the touch")
)

// sshConfig returns the rules for one handshake. There are no passwords, and
// the user name counts for nothing.
func (s *Server) sshConfig(log *slog.Logger) *ssh.ServerConfig {
	config := &ssh.ServerConfig{ServerVersion: version, MaxAuthTries: 20}
	for _, key := range s.hostKeys {
		config.AddHostKey(key)
	}
	// This is also asked about keys that are only offered. The library returns
	// the permissions of the one that signed, so nothing else may be remembered.
	config.PublicKeyCallback = func(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
		id, fingerprint := admin.PlayerID(key), ssh.FingerprintSHA256(admin.OwnKey(key))
		untouched, ok := s.allows(id, log)
		if certificate, certified := key.(*ssh.Certificate); certified && ok && !untouched {
			if _, waived := certificate.Extensions[noTouch]; waived { // the library would take its word, and anyone can make one
				return nil, errNoTouch
			}
		}
		if !ok {
			log.Info("key not listed", "key", fingerprint)
			return nil, errNotListed
		}
		fields := map[string]string{idField: id, fingerprintField: fingerprint}
		if untouched {
			fields[noTouch] = ""
		}
		return &ssh.Permissions{Extensions: fields}, nil
	}
	if s.config.Allow != "" {
		config.BannerCallback = func(ssh.ConnMetadata) string { return privateBanner }
		return config
	}
	// A client tries this once it is out of keys. Nothing is asked, and it is a guest.
	config.KeyboardInteractiveCallback = func(ssh.ConnMetadata, ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
		return &ssh.Permissions{}, nil
	}
	return config
}

// noTouch is both the option of authorized_keys and the extension by which the SSH library is told of it.
const noTouch = "no-touch-required"

// allows reads the list each time, so that an edit needs no restart. With no list, any key gets in as it is.
func (s *Server) allows(id string, log *slog.Logger) (untouched, ok bool) {
	if s.config.Allow == "" {
		return true, true
	}
	keys, err := readAllowed(s.config.Allow)
	if err != nil {
		log.Error("allow list", "error", err)
	}
	untouched, ok = keys[id]
	return untouched, ok
}

// readAllowed returns the ids of the keys in an authorized_keys file, each with whether a security
// key may sign without being touched. Its error names every line that is left out.
func readAllowed(path string) (keys map[string]bool, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("the allow list cannot be read: %w", err)
	}
	keys = map[string]bool{}
	for i, line := range strings.Split(string(textfile.FromUTF16(data)), "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		if id, untouched, fault := parseAllowed(line); fault != nil {
			if textfile.Check([]byte(line)) != nil { // only then, as a comment may be in any encoding
				fault = errors.New("this is not UTF-8 text: save the file as UTF-8")
			}
			err = errors.Join(err, fmt.Errorf("%s:%d: %w", path, i+1, fault))
		} else if _, listed := keys[id]; !listed { // a key's first line counts
			keys[id] = untouched
		}
	}
	return keys, err
}

// idleOptions are those of authorized_keys that say what a key may do in sshd, and mean nothing here.
var idleOptions = strings.Fields(`restrict command environment permitopen permitlisten tunnel no-verify-required
	pty no-pty user-rc no-user-rc port-forwarding no-port-forwarding agent-forwarding no-agent-forwarding x11-forwarding no-x11-forwarding`)

// parseAllowed refuses the options that narrow who may use a key, and like sshd any
// that it does not know, as ignoring one would let in more than the operator meant.
func parseAllowed(line string) (id string, untouched bool, err error) {
	key, _, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
	if err != nil {
		return "", false, errors.New("expected a public key, such as the line in id_ed25519.pub")
	}
	for _, option := range options {
		switch name, _, _ := strings.Cut(strings.ToLower(option), "="); {
		case name == noTouch, name == "touch-required":
			untouched = name == noTouch
		case !slices.Contains(idleOptions, name):
			return "", false, fmt.Errorf("the option %.40s is not supported", name)
		}
	}
	return admin.PlayerID(key), untouched, nil
}
