package cluster

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"slices"

	"k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"

	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

// A real node's network. Pods hang on a bridge that has the node's address, and no route leads anywhere else.
const (
	nodeName     = "node"
	nodeIP       = "10.88.0.1"
	podRange     = "10.88.0.0/16"
	serviceRange = "10.96.0.0/16"
	apiServiceIP = "10.96.0.1"
)

const (
	proxyCertFile  = "proxy.crt"
	proxyKeyFile   = "proxy.key"
	containerdFile = "containerd.toml"
	kubeletFile    = "kubelet.yaml"
	corednsFile    = "Corefile"
)

var nodeEnv = []string{
	"PATH=/run/bin:/opt/bin:/opt/conda-forge/env/bin:/opt/debian/usr/bin:/opt/debian/usr/sbin:/usr/bin:/usr/sbin:/opt/debian/bin",
	"LD_LIBRARY_PATH=/run/lib",
	"XTABLES_LIBDIR=/run/lib/xtables",
	"GOGC=200",
}

// nodeSetup does what a distribution's boot would, given the registry's address. The one sysctl belongs to the machine's own network namespace.
const nodeSetup = `
busybox hostname ` + nodeName + `
mkdir -p /run/bin /etc
ln -s /opt/debian/usr/lib/*-linux-gnu /run/lib
for name in iptables iptables-save iptables-restore; do ln -s /opt/debian/usr/sbin/xtables-nft-multi /run/bin/$name; done
echo '127.0.0.1 localhost' > /etc/hosts
: > /etc/resolv.conf
echo 0123456789abcdef0123456789abcdef > /etc/machine-id
mkdir -p /run/registries/` + ImageHost + `
echo 'server = "http://%[1]s"
[host."http://%[1]s"]' > /run/registries/` + ImageHost + `/hosts.toml

busybox ip link set lo up
busybox ip link add pods type bridge
busybox ip link set pods address 02:00:00:00:00:01
busybox ip address add ` + nodeIP + `/16 dev pods
busybox ip link set pods up
busybox ip route add ` + serviceRange + ` dev pods
echo 1 > /proc/sys/net/ipv4/ip_forward
`

const cniConfiguration = `{"cniVersion": "1.0.0", "name": "pods", "plugins": [{
  "type": "bridge", "bridge": "pods", "hairpinMode": true,
  "ipam": {"type": "host-local", "dataDir": "/run/cni", "subnet": "` + podRange + `", "gateway": "` + nodeIP + `", "routes": [{"dst": "0.0.0.0/0"}]}
}]}`

// containerdConfiguration leaves out what a user namespace may not do.
const containerdConfiguration = `
version = 2
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "` + pauseImage + `"
disable_cgroup = true
disable_apparmor = true
disable_hugetlb_controller = true
restrict_oom_score_adj = true
[plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc]
runtime_type = "io.containerd.runc.v2"
[plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc.options]
NoNewKeyring = true
[plugins."io.containerd.grpc.v1.cri".cni]
bin_dir = "/opt/debian/usr/lib/cni"
conf_dir = %q
[plugins."io.containerd.grpc.v1.cri".registry]
config_path = "/run/registries"
`

// kubeletConfiguration lets anyone in, since only the machine itself can reach the kubelet.
const kubeletConfiguration = `
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
featureGates: {KubeletInUserNamespace: true}
containerRuntimeEndpoint: unix:///run/containerd/containerd.sock
authentication: {anonymous: {enabled: true}, webhook: {enabled: false}}
authorization: {mode: AlwaysAllow}
cgroupDriver: cgroupfs
cgroupsPerQOS: false
enforceNodeAllocatable: []
failSwapOn: false
localStorageCapacityIsolation: false
evictionHard: {memory.available: 0%}
imageGCHighThresholdPercent: 100
serializeImagePulls: false
registryPullQPS: 0
resolvConf: ""
clusterDomain: cluster.local
clusterDNS: [` + nodeIP + `]
`

// corednsConfiguration forwards nothing.
const corednsConfiguration = `.:53 {
  bind ` + nodeIP + `
  kubernetes cluster.local {
    kubeconfig %s local
  }
}`

func (c *Cluster) writeNodeConfiguration() error {
	// The API server proves itself with this to the servers that extend it, such as OLM's package server.
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return err
	}
	certificate, err := cert.NewSelfSignedCACert(cert.Config{CommonName: "front-proxy"}, key)
	if err != nil {
		return err
	}
	certificateText, certificateErr := cert.EncodeCertificates(certificate)
	keyText, keyErr := keyutil.MarshalPrivateKeyToPEM(key)
	err = errors.Join(certificateErr, keyErr)
	for name, content := range map[string]string{
		proxyCertFile:   string(certificateText),
		proxyKeyFile:    string(keyText),
		"pods.conflist": cniConfiguration,
		containerdFile:  fmt.Sprintf(containerdConfiguration, c.Processes.Dir),
		kubeletFile:     kubeletConfiguration,
		corednsFile:     fmt.Sprintf(corednsConfiguration, c.Kubeconfig),
	} {
		err = errors.Join(err, os.WriteFile(c.file(name), []byte(content), 0o600))
	}
	return err
}

// nodeServices all start at once, and each keeps trying until those that it needs are there.
func (c *Cluster) nodeServices() [][]string {
	command := func(tool toolchain.Tool, shared []string, own ...string) []string {
		return slices.Concat([]string{tool.Name}, shared, own)
	}
	return [][]string{
		command(toolchain.Etcd, c.etcdFlags()),
		command(toolchain.APIServer, c.apiServerFlags(),
			"--advertise-address="+nodeIP,
			"--service-cluster-ip-range="+serviceRange,
			"--kubelet-preferred-address-types=InternalIP",
			"--client-ca-file="+c.file(proxyCertFile),
			"--proxy-client-cert-file="+c.file(proxyCertFile),
			"--proxy-client-key-file="+c.file(proxyKeyFile),
			"--requestheader-client-ca-file="+c.file(proxyCertFile),
			"--requestheader-allowed-names=front-proxy",
			"--requestheader-username-headers=X-Remote-User",
			"--requestheader-group-headers=X-Remote-Group",
			"--requestheader-extra-headers-prefix=X-Remote-Extra-",
		),
		command(toolchain.ControllerManager, c.clientFlags(),
			"--root-ca-file="+c.file(servingCertFile),
			"--service-account-private-key-file="+c.file(signingKeyFile),
		),
		command(toolchain.Scheduler, c.clientFlags()),
		{"containerd", "--config=" + c.file(containerdFile)},
		{"kubelet", "--config=" + c.file(kubeletFile), "--kubeconfig=" + c.Kubeconfig, "--node-ip=" + nodeIP},
		// The last five keep it from settings that are the whole host's.
		{
			"kube-proxy", "--kubeconfig=" + c.Kubeconfig, "--proxy-mode=iptables", "--cluster-cidr=" + podRange,
			"--conntrack-max-per-core=0", "--conntrack-tcp-timeout-established=0", "--conntrack-tcp-timeout-close-wait=0",
			"--iptables-localhost-nodeports=false", "--oom-score-adj=0",
		},
		{"coredns", "-conf", c.file(corednsFile)},
	}
}
