package toolchain

// OlmwaveTags leaves out gRPC's debug page, whose templates keep the linker from dropping any unused
// method. The binary works the same without it, and is a quarter larger.
const OlmwaveTags = "-tags=grpcnotrace"

// OLMModule holds OLM v0's programs and its chart.
const OLMModule = "github.com/operator-framework/operator-lifecycle-manager"

// OLMv1Module holds OLM v1's two controllers and their CRDs.
const OLMv1Module = "github.com/operator-framework/operator-controller"

const (
	olmCommands        = OLMModule + "/cmd/"
	prometheusCommands = "github.com/prometheus/prometheus/cmd/"
	versionVars        = "k8s.io/component-base/version"
)

var (
	// Without a version the API server reports v0.0.0, and every minKubeVersion check fails.
	kubernetesFlags = []string{"-ldflags", "-s -w" +
		" -X " + versionVars + ".gitVersion=v1.36.3" +
		" -X " + versionVars + ".gitMajor=1" +
		" -X " + versionVars + ".gitMinor=36"}
	olmFlags = []string{"-ldflags", "-s -w", "-tags", "containers_image_openpgp"}
	// Service discovery would bring in the SDKs of every cloud.
	prometheusFlags = []string{"-ldflags", "-s -w", "-tags", "remove_all_sd"}
	stripped        = []string{"-ldflags", "-s -w"}
)

// The control plane.
var (
	Etcd = Tool{
		Name: "etcd", Env: "OLMWAVE_ETCD",
		Module: "kubernetes", Package: "go.etcd.io/etcd/server/v3", Flags: kubernetesFlags,
	}
	APIServer = Tool{
		Name: "kube-apiserver", Env: "OLMWAVE_KUBE_APISERVER",
		Module: "kubernetes", Package: "k8s.io/kubernetes/cmd/kube-apiserver", Flags: kubernetesFlags,
	}
	ControllerManager = Tool{
		Name: "kube-controller-manager", Env: "OLMWAVE_KUBE_CONTROLLER_MANAGER",
		Module: "kubernetes", Package: "k8s.io/kubernetes/cmd/kube-controller-manager", Flags: kubernetesFlags,
	}
	OLMOperator = Tool{
		Name: "olm", Env: "OLMWAVE_OLM_OPERATOR",
		Module: "olm", Package: olmCommands + "olm", Flags: olmFlags,
	}
	CatalogOperator = Tool{
		Name: "catalog", Env: "OLMWAVE_CATALOG_OPERATOR",
		Module: "olm", Package: olmCommands + "catalog", Flags: olmFlags,
	}
	PackageServer = Tool{Name: "packageserver", Env: "OLMWAVE_PACKAGE_SERVER", Module: "olm", Package: "./packageserver", Flags: olmFlags}
)

// What only a real node runs. All but the scheduler are in images.
var (
	Scheduler = Tool{
		Name: "kube-scheduler", Env: "OLMWAVE_KUBE_SCHEDULER",
		Module: "kubernetes", Package: "k8s.io/kubernetes/cmd/kube-scheduler", Flags: kubernetesFlags,
	}
	StockPackageServer = Tool{Name: "package-server", Module: "olm", Package: olmCommands + "package-server", Flags: olmFlags}
	CopyBundle         = Tool{Name: "cpb", Module: "olm", Package: OLMModule + "/util/cpb", Flags: olmFlags}
	OPM                = Tool{Name: "opm", Module: "olm", Package: "github.com/operator-framework/operator-registry/cmd/opm", Flags: olmFlags}
	HealthProbe        = Tool{Name: "grpc_health_probe", Module: "olm", Package: "./healthprobe", Flags: olmFlags}
)

// OLM v1. The two are of different releases: a later operator-controller needs a module that is not on every proxy,
// and an earlier catalogd does not compile against the Kubernetes libraries that the other tools share.
var (
	OperatorController = Tool{
		Name: "operator-controller", Env: "OLMWAVE_OPERATOR_CONTROLLER",
		Module: "operator-controller", Package: OLMv1Module + "/cmd/operator-controller", Flags: olmFlags,
	}
	Catalogd = Tool{Name: "catalogd", Env: "OLMWAVE_CATALOGD", Module: "catalogd", Package: OLMv1Module + "/cmd/catalogd", Flags: olmFlags}
)

// What users install and watch olmwave with.
var (
	Kubectl    = Tool{Name: "kubectl", Env: "OLMWAVE_KUBECTL", Module: "clients", Package: "./kubectl", Flags: stripped}
	Helm       = Tool{Name: "helm", Env: "OLMWAVE_HELM", Module: "clients", Package: "helm.sh/helm/v3/cmd/helm", Flags: stripped}
	Prometheus = Tool{
		Name: "prometheus", Env: "OLMWAVE_PROMETHEUS",
		Module: "prometheus", Package: prometheusCommands + "prometheus", Flags: prometheusFlags,
	}
	Promtool = Tool{
		Name: "promtool", Env: "OLMWAVE_PROMTOOL",
		Module: "prometheus", Package: prometheusCommands + "promtool", Flags: prometheusFlags,
	}
)
