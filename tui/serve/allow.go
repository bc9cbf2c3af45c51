package serve

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"

	"lodefall/internal/textfile"
)

// allows reads the list each time, so that an edit needs no restart.
func (s *Server) allows(id string, log *slog.Logger) bool {
	if s.config.Allow == "" {
		return true
	}
	ids, err := readAllowed(s.config.Allow)
	if err != nil {
		log.Error("allow list", "error", err)
	}
	return slices.Contains(ids, id)
}

// readAllowed returns the ids of the keys in an authorized_keys file. Its error
// names every line that is left out.
func readAllowed(path string) (ids []string, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("the allow list cannot be read: %w", err)
	}
	for i, line := range strings.Split(strings.TrimPrefix(string(textfile.FromUTF16(data)), "\ufeff"), "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		if key, fault := parseAllowed(line); fault != nil {
			err = errors.Join(err, fmt.Errorf("%s:%d: %w", path, i+1, fault))
		} else {
			ids = append(ids, PlayerID(key))
		}
	}
	return ids, err
}

// parseAllowed refuses the options that narrow who may use a key, as ignoring
// them would let in more than the operator meant. The rest limit what is never offered.
func parseAllowed(line string) (ssh.PublicKey, error) {
	key, _, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
	if err != nil {
		return nil, errors.New("expected a public key, such as the line in id_ed25519.pub")
	}
	for _, option := range options {
		name, _, _ := strings.Cut(strings.ToLower(option), "=")
		if slices.Contains([]string{"from", "expiry-time", "cert-authority", "principals", "verify-required"}, name) {
			return nil, fmt.Errorf("the option %s is not supported", name)
		}
	}
	return key, nil
}
