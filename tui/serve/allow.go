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
)

// noTouch is both the option of authorized_keys and the extension by which the SSH library is told of it.
const noTouch = "no-touch-required"

// allowed is a key that gets in.
type allowed struct {
	id string
	// untouched lets a security key sign without being touched.
	untouched bool
}

// allows reads the list each time, so that an edit needs no restart. With no list, any key gets in as it is.
func (s *Server) allows(id string, log *slog.Logger) (allowed, bool) {
	if s.config.Allow == "" {
		return allowed{id: id, untouched: true}, true
	}
	keys, err := readAllowed(s.config.Allow)
	if err != nil {
		log.Error("allow list", "error", err)
	}
	if i := slices.IndexFunc(keys, func(key allowed) bool { return key.id == id }); i >= 0 {
		return keys[i], true
	}
	return allowed{}, false
}

// readAllowed returns the keys in an authorized_keys file. Its error
// names every line that is left out.
func readAllowed(path string) (keys []allowed, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("the allow list cannot be read: %w", err)
	}
	for i, line := range strings.Split(string(textfile.FromUTF16(data)), "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		if key, fault := parseAllowed(line); fault != nil {
			if textfile.Check([]byte(line)) != nil { // only then, as a comment may be in any encoding
				fault = errors.New("this is not UTF-8 text: save the file as UTF-8")
			}
			err = errors.Join(err, fmt.Errorf("%s:%d: %w", path, i+1, fault))
		} else {
			keys = append(keys, key)
		}
	}
	return keys, err
}

// parseAllowed refuses the options that narrow who may use a key, as ignoring
// them would let in more than the operator meant. The rest, but for noTouch,
// limit what is never offered.
func parseAllowed(line string) (allowed, error) {
	key, _, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
	if err != nil {
		return allowed{}, errors.New("expected a public key, such as the line in id_ed25519.pub")
	}
	entry := allowed{id: PlayerID(key)}
	for _, option := range options {
		name, _, _ := strings.Cut(strings.ToLower(option), "=")
		if slices.Contains([]string{"from", "expiry-time", "cert-authority", "principals", "verify-required"}, name) {
			return allowed{}, fmt.Errorf("the option %s is not supported", name)
		}
		entry.untouched = entry.untouched || name == noTouch
	}
	return entry, nil
}
