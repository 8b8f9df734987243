package cluster

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"os"
	"time"

	"github.com/go-logr/logr"
	operatorsv1 "github.com/operator-framework/api/pkg/operators/v1"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	operatorsv2 "github.com/operator-framework/api/pkg/operators/v2"
	olmclient "github.com/operator-framework/operator-lifecycle-manager/pkg/api/client/clientset/versioned"
	authenticationv1 "k8s.io/api/authentication/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	kubescheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	controllerlog "sigs.k8s.io/controller-runtime/pkg/log"
)

const (
	servingCertFile = "serving.crt"
	servingKeyFile  = "serving.key"
	signingKeyFile  = "signing.key"
	tokenFile       = "tokens.csv"
	tokenLifetime   = 30 * 24 * time.Hour
)

// Scheme holds the types that Cluster.Client knows. Others are used as unstructured objects.
var Scheme = runtime.NewScheme()

func init() {
	builder := runtime.NewSchemeBuilder(kubescheme.AddToScheme, apiextensionsv1.AddToScheme,
		v1alpha1.AddToScheme, operatorsv1.AddToScheme, operatorsv2.AddToScheme)
	utilruntime.Must(builder.AddToScheme(Scheme))

	// Clients complain whenever a cluster stops or restarts, which is routine here.
	klog.SetLogger(logr.Discard())
	controllerlog.SetLogger(logr.Discard())
}

func (c *Cluster) writeCredentials(context.Context) error {
	servingCert, servingKey, err := cert.GenerateSelfSignedCertKey(c.apiAddress.Addr().String(), []net.IP{net.ParseIP(apiServiceIP)}, nil)
	if err != nil {
		return err
	}
	signingKey, err := keyutil.MakeEllipticPrivateKeyPEM()
	if err != nil {
		return err
	}
	token := rand.Text()
	for name, content := range map[string][]byte{
		servingCertFile: servingCert,
		servingKeyFile:  servingKey,
		signingKeyFile:  signingKey,
		tokenFile:       []byte(token + ",admin,admin,system:masters\n"),
		auditPolicyFile: []byte(auditPolicy),
	} {
		if err := os.WriteFile(c.file(name), content, 0o600); err != nil {
			return err
		}
	}

	c.Config = &rest.Config{
		Host:            "https://" + c.apiAddress.String(),
		BearerToken:     token,
		TLSClientConfig: rest.TLSClientConfig{CAData: servingCert},
		QPS:             -1,
	}
	var errs [5]error
	c.Kubeconfig, errs[0] = c.writeKubeconfig(token)
	c.Client, errs[1] = c.newClient()
	c.Kube, errs[2] = kubernetes.NewForConfig(c.Config)
	c.OLM, errs[3] = olmclient.NewForConfig(c.Config)
	c.Dynamic, errs[4] = dynamic.NewForConfig(c.Config)
	return errors.Join(errs[:]...)
}

func (c *Cluster) newClient() (client.WithWatch, error) {
	return client.NewWithWatch(c.Config, client.Options{Scheme: Scheme})
}

// KubeconfigFor returns the path of a new kubeconfig that acts as a ServiceAccount.
func (c *Cluster) KubeconfigFor(ctx context.Context, namespace, serviceAccount string) (string, error) {
	request := &authenticationv1.TokenRequest{
		Spec: authenticationv1.TokenRequestSpec{ExpirationSeconds: new(int64(tokenLifetime.Seconds()))},
	}
	request, err := c.Kube.CoreV1().ServiceAccounts(namespace).CreateToken(ctx, serviceAccount, request, metav1.CreateOptions{})
	if err != nil {
		return "", fmt.Errorf("requesting a token for %s/%s: %w", namespace, serviceAccount, err)
	}
	return c.writeKubeconfig(request.Status.Token)
}

func (c *Cluster) writeKubeconfig(token string) (string, error) {
	const name = "local"
	path := c.file("kubeconfig-" + rand.Text()[:6])
	return path, clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{name: {Server: c.Config.Host, CertificateAuthorityData: c.Config.CAData}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{name: {Token: token}},
		Contexts:       map[string]*clientcmdapi.Context{name: {Cluster: name, AuthInfo: name}},
		CurrentContext: name,
	}, path)
}
