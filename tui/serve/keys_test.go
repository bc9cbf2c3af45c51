package serve

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/crypto/ssh"
)

func TestAClientWithoutEd25519GetsAnotherHostKey(t *testing.T) {
	s := start(t, newConfig(t))
	for algorithm, key := range map[string]ssh.Signer{ssh.KeyAlgoECDSA256: s.hostKeys[1], ssh.KeyAlgoRSASHA256: s.hostKeys[2]} {
		conn, err := ssh.Dial("tcp", s.address, &ssh.ClientConfig{
			Auth: []ssh.AuthMethod{guest()}, HostKeyAlgorithms: []string{algorithm}, HostKeyCallback: ssh.FixedHostKey(key.PublicKey()),
		})
		must(t, err)
		must(t, conn.Close())
	}
}

// noTouchRequired is a security key that signs without a touch, as OpenSSH's PROTOCOL.u2f lays out.
type noTouchRequired struct {
	public  ssh.PublicKey
	private ed25519.PrivateKey
}

const application = "ssh:"

func newUntouched(t *testing.T) noTouchRequired {
	public, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	key, err := ssh.ParsePublicKey(ssh.Marshal(struct{ Kind, Key, Application string }{ssh.KeyAlgoSKED25519, string(public), application}))
	must(t, err)
	return noTouchRequired{key, private}
}

func (k noTouchRequired) PublicKey() ssh.PublicKey { return k.public }

func (k noTouchRequired) Sign(_ io.Reader, data []byte) (*ssh.Signature, error) {
	app, message, flagsAndCounter := sha256.Sum256([]byte(application)), sha256.Sum256(data), make([]byte, 5)
	blob := ed25519.Sign(k.private, slices.Concat(app[:], flagsAndCounter, message[:]))
	return &ssh.Signature{Format: ssh.KeyAlgoSKED25519, Blob: blob, Rest: flagsAndCounter}, nil
}

func TestASecurityKeyNeedsATouchOnlyWhereTheListSaysSo(t *testing.T) {
	config, key := newConfig(t), newUntouched(t)
	config.Allow = filepath.Join(config.Dir, "allow")
	must(t, os.WriteFile(config.Allow, nil, 0o600))
	s := start(t, config)
	certificate := &ssh.Certificate{Key: key.public, CertType: ssh.UserCert, ValidPrincipals: []string{"ann"}}
	certificate.Extensions = map[string]string{noTouch: ""}
	must(t, certificate.SignCert(rand.Reader, newKey(t)))
	certified, err := ssh.NewCertSigner(certificate, key)
	must(t, err)
	for options, want := range map[string]bool{"": false, "restrict ": false, "no-touch-required ": true, "restrict,No-Touch-Required ": true, "no-touch-required,touch-required ": false} {
		must(t, os.WriteFile(config.Allow, append([]byte(options), ssh.MarshalAuthorizedKey(key.public)...), 0o600))
		for _, signer := range []ssh.Signer{key, certified} {
			if _, err := s.dial(ssh.ClientConfig{Auth: []ssh.AuthMethod{ssh.PublicKeys(signer)}}); (err == nil) != want {
				t.Errorf("%s listed with %q: %v", signer.PublicKey().Type(), options, err)
			}
		}
	}
	start(t, newConfig(t)).play(key).see(onTitle)
}
