package cluster

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/util/cert"

	"github.com/olmwave/olmwave/e2e/harness/image"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

const (
	// CatalogdWebhook is the MutatingWebhookConfiguration that OLM v1 installs, with the CA of catalogd's certificate.
	CatalogdWebhook = "catalogd-mutating-webhook-configuration"
	// OLMv1Namespace is where OLM v1 runs.
	OLMv1Namespace = "olmv1-system"
	// CatalogdService is catalogd's Service there.
	CatalogdService = "catalogd-service"

	catalogdHost = CatalogdService + "." + OLMv1Namespace + ".svc"
)

// BuildOLMv1 builds OLM v1's controllers unless they are cached, and returns the folder of their source.
func BuildOLMv1(ctx context.Context) (string, error) {
	for _, tool := range []toolchain.Tool{toolchain.OperatorController, toolchain.Catalogd} {
		if _, err := tool.Path(ctx); err != nil {
			return "", err
		}
	}
	return toolchain.OperatorController.Source(ctx, toolchain.OLMv1Module)
}

// installOLMv1 creates OLM v1's CRDs and starts its controllers, with no catalog: the default ones name public registries.
func (c *Cluster) installOLMv1(ctx context.Context) error {
	if err := checkOnlyLoopback(); err != nil {
		return err
	}
	certificate, key, err := cert.GenerateSelfSignedCertKey("127.0.0.1", nil, []string{catalogdHost})
	if err != nil {
		return err
	}
	pair, err := tls.X509KeyPair(certificate, key)
	if err != nil {
		return err
	}
	c.Registry = image.NewRegistry()
	c.Registry.TLS = &tls.Config{Certificates: []tls.Certificate{pair}}
	c.Registry.StartTLS()
	if err := c.ApplyOLMv1(ctx, certificate); err != nil {
		return err
	}
	files, err := c.podFiles(ctx)
	if err != nil {
		return err
	}
	files["cas/ca.crt"], files["tls.crt"], files["tls.key"] = certificate, certificate, key
	if c.CatalogdAddress, err = c.Processes.Address(); err != nil {
		return err
	}
	external := c.CatalogdAddress.String()
	if c.options.CatalogdByName {
		external, files["etc/hosts"] = fmt.Sprint(catalogdHost, ":", c.CatalogdAddress.Port()), []byte("127.0.0.1 "+catalogdHost+"\n")
	}
	return errors.Join(
		c.runConfined(ctx, toolchain.Catalogd, files, "--cache-dir=/cache", "--tls-cert=/tls.crt", "--tls-key=/tls.key", "--metrics-bind-address=0",
			"--catalogs-server-addr="+c.CatalogdAddress.String(), "--external-address="+external),
		c.runConfined(ctx, toolchain.OperatorController, files, "--cache-path=/cache", "--catalogd-cas-dir=/cas"))
}

func checkOnlyLoopback() error {
	interfaces, err := net.Interfaces()
	if slices.ContainsFunc(interfaces, func(i net.Interface) bool { return i.Flags&net.FlagUp != 0 && i.Flags&net.FlagLoopback == 0 }) {
		return errors.New("catalogd's webhook binds every interface, so OLM v1 runs only in a network namespace that has nothing but loopback")
	}
	return err
}

// ApplyOLMv1 creates the objects that come with OLM v1, and starts no controller. The webhook has no rules and is never called, so a ClusterCatalog needs its name label set.
func (c *Cluster) ApplyOLMv1(ctx context.Context, ca []byte) error {
	source, err := BuildOLMv1(ctx)
	if err != nil {
		return err
	}
	for _, file := range []string{
		"catalogd/crd/standard/olm.operatorframework.io_clustercatalogs.yaml",
		"operator-controller/crd/standard/olm.operatorframework.io_clusterextensions.yaml",
	} {
		text, err := os.ReadFile(filepath.Join(source, "config", "base", file))
		if err != nil {
			return err
		}
		definitions, err := Decode(string(text))
		if err != nil {
			return err
		}
		if err := c.Apply(ctx, definitions...); err != nil {
			return err
		}
	}
	return c.Apply(ctx,
		&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: OLMv1Namespace}},
		&corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: OLMv1Namespace, Name: "controller"}},
		&admissionv1.MutatingWebhookConfiguration{ObjectMeta: metav1.ObjectMeta{Name: CatalogdWebhook}, Webhooks: []admissionv1.MutatingWebhook{{
			Name: "inject-metadata-name.olm.operatorframework.io", AdmissionReviewVersions: []string{"v1"}, SideEffects: new(admissionv1.SideEffectClassNone),
			ClientConfig: admissionv1.WebhookClientConfig{CABundle: ca, Service: &admissionv1.ServiceReference{Namespace: OLMv1Namespace, Name: CatalogdService}},
		}}})
}

// podFiles returns the credentials that the controllers expect. They act as the administrator, and read the token only for its name.
func (c *Cluster) podFiles(ctx context.Context) (map[string][]byte, error) {
	path, err := c.KubeconfigFor(ctx, OLMv1Namespace, "controller")
	if err != nil {
		return nil, err
	}
	account, err := clientcmd.BuildConfigFromFlags("", path)
	if err != nil {
		return nil, err
	}
	kubeconfig, err := os.ReadFile(c.Kubeconfig)
	return map[string][]byte{"kubeconfig": kubeconfig, "var/run/secrets/kubernetes.io/serviceaccount/token": []byte(account.BearerToken), "tmp/.keep": nil, "var/tmp/.keep": nil}, err
}

// runConfined runs a controller with a root folder of its own, since it empties its cache folder when it starts.
func (c *Cluster) runConfined(ctx context.Context, tool toolchain.Tool, files map[string][]byte, args ...string) error {
	root := c.file(tool.Name + "-root")
	for name, content := range files {
		path := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, content, 0o600)); err != nil {
			return err
		}
	}
	binary, err := tool.Path(ctx)
	if err != nil {
		return err
	}
	if inside := filepath.Join(root, tool.Name); os.Link(binary, inside) != nil {
		if out, err := exec.CommandContext(ctx, "cp", binary, inside).CombinedOutput(); err != nil {
			return fmt.Errorf("copying %s: %w: %s", tool.Name, err, out)
		}
	}
	cmd := exec.Command("/"+tool.Name, append(args, "--pull-cas-dir=/cas", "--system-namespace="+OLMv1Namespace, "--health-probe-bind-address=0")...)
	cmd.Dir, cmd.Env, cmd.SysProcAttr = "/", []string{"GOGC=200", "KUBECONFIG=/kubeconfig", "HOME=/tmp"}, &syscall.SysProcAttr{Chroot: root}
	p, err := c.start(tool, cmd)
	if err != nil {
		return err
	}
	return p.Await(ctx, func() bool { return strings.Contains(p.Log(), "Starting workers") })
}
