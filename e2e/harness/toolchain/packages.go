package toolchain

import (
	"context"
	"fmt"
	"os"
	"os/exec"
)

// Packages are programs that would take long to build, as a distribution ships them. They are unpacked, and never installed, so no service starts.
type Packages struct {
	Name string
	// Manager is the program that fetches them.
	Manager string
	// Script unpacks the packages, which are its arguments, into the current folder.
	Script string
	Names  []string
}

// What a real node needs beside the control plane.
var (
	// Debian keeps apt's lists to itself, so the host's stay as they are.
	Debian = Packages{
		Name: "debian", Manager: "apt-get",
		Script: `mkdir -p apt/partial
apt="apt-get -qq -o Dir::State::lists=$PWD/apt -o Dir::Cache=$PWD/apt -o APT::Sandbox::User=root -o Acquire::Retries=3"
$apt update
$apt download "$@"
for package in *.deb; do dpkg-deb --extract "$package" .; done
rm -r apt ./*.deb`,
		Names: []string{
			"containerd", "runc", "libseccomp2", "containernetworking-plugins", "busybox-static",
			"iptables", "libip4tc2", "libip6tc2", "libxtables12", "libnetfilter-conntrack3", "libnfnetlink0", "libnftnl11", "libmnl0",
		},
	}
	// CondaForge has a kubelet that is older than the API server, since a later one needs a later containerd than Debian 12 has.
	CondaForge = Packages{
		Name: "conda-forge", Manager: "micromamba",
		Script: `micromamba create --quiet --yes --no-deps --always-copy --prefix "$PWD/env" --override-channels --channel conda-forge "$@"`,
		Names:  []string{"kubernetes-node=1.34.3", "coredns=1.8.4"},
	}
)

// Path returns the folder that holds the packages' files, after fetching them if need be.
func (p Packages) Path(ctx context.Context) (string, error) {
	return cached(p.Name, fmt.Append(nil, p.Script, p.Names), func(dir string) error {
		if _, err := exec.LookPath(p.Manager); err != nil {
			return fmt.Errorf("fetching %s: %w", p.Names[0], err)
		}
		if err := os.Mkdir(dir, 0o755); err != nil {
			return err
		}
		cmd := exec.CommandContext(ctx, "sh", append([]string{"-ec", p.Script, p.Name}, p.Names...)...)
		cmd.Dir = dir
		if out, err := cmd.CombinedOutput(); err != nil {
			return fmt.Errorf("fetching %v: %w: %s", p.Names, err, out)
		}
		return nil
	})
}
