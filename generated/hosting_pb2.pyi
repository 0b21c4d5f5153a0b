from google.protobuf import struct_pb2 as _struct_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class EncryptionSpec(_message.Message):
    __slots__ = ("kms_key_name",)
    KMS_KEY_NAME_FIELD_NUMBER: _ClassVar[int]
    kms_key_name: str
    def __init__(self, kms_key_name: _Optional[str] = ...) -> None: ...

class ReasoningEngineSpec(_message.Message):
    __slots__ = ("service_account", "package_spec", "class_methods", "deployment_spec", "agent_framework", "source_code_spec", "container_spec", "identity_type", "build_spec", "agent_card", "effective_identity")
    class IdentityType(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        IDENTITY_TYPE_UNSPECIFIED: _ClassVar[ReasoningEngineSpec.IdentityType]
        SERVICE_ACCOUNT: _ClassVar[ReasoningEngineSpec.IdentityType]
        AGENT_IDENTITY: _ClassVar[ReasoningEngineSpec.IdentityType]
    IDENTITY_TYPE_UNSPECIFIED: ReasoningEngineSpec.IdentityType
    SERVICE_ACCOUNT: ReasoningEngineSpec.IdentityType
    AGENT_IDENTITY: ReasoningEngineSpec.IdentityType
    class PackageSpec(_message.Message):
        __slots__ = ("pickle_object_gcs_uri", "dependency_files_gcs_uri", "requirements_gcs_uri", "python_version")
        PICKLE_OBJECT_GCS_URI_FIELD_NUMBER: _ClassVar[int]
        DEPENDENCY_FILES_GCS_URI_FIELD_NUMBER: _ClassVar[int]
        REQUIREMENTS_GCS_URI_FIELD_NUMBER: _ClassVar[int]
        PYTHON_VERSION_FIELD_NUMBER: _ClassVar[int]
        pickle_object_gcs_uri: str
        dependency_files_gcs_uri: str
        requirements_gcs_uri: str
        python_version: str
        def __init__(self, pickle_object_gcs_uri: _Optional[str] = ..., dependency_files_gcs_uri: _Optional[str] = ..., requirements_gcs_uri: _Optional[str] = ..., python_version: _Optional[str] = ...) -> None: ...
    class DeploymentSpec(_message.Message):
        __slots__ = ("env", "secret_env", "psc_interface_config", "min_instances", "max_instances", "resource_limits", "container_concurrency", "agent_gateway_config", "agent_server_mode", "keep_alive_probe")
        class AgentServerMode(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
            __slots__ = ()
            AGENT_SERVER_MODE_UNSPECIFIED: _ClassVar[ReasoningEngineSpec.DeploymentSpec.AgentServerMode]
            STABLE: _ClassVar[ReasoningEngineSpec.DeploymentSpec.AgentServerMode]
            EXPERIMENTAL: _ClassVar[ReasoningEngineSpec.DeploymentSpec.AgentServerMode]
        AGENT_SERVER_MODE_UNSPECIFIED: ReasoningEngineSpec.DeploymentSpec.AgentServerMode
        STABLE: ReasoningEngineSpec.DeploymentSpec.AgentServerMode
        EXPERIMENTAL: ReasoningEngineSpec.DeploymentSpec.AgentServerMode
        class ResourceLimitsEntry(_message.Message):
            __slots__ = ("key", "value")
            KEY_FIELD_NUMBER: _ClassVar[int]
            VALUE_FIELD_NUMBER: _ClassVar[int]
            key: str
            value: str
            def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
        class AgentGatewayConfig(_message.Message):
            __slots__ = ("client_to_agent_config", "agent_to_anywhere_config")
            class Route(_message.Message):
                __slots__ = ("agent_gateway",)
                AGENT_GATEWAY_FIELD_NUMBER: _ClassVar[int]
                agent_gateway: str
                def __init__(self, agent_gateway: _Optional[str] = ...) -> None: ...
            CLIENT_TO_AGENT_CONFIG_FIELD_NUMBER: _ClassVar[int]
            AGENT_TO_ANYWHERE_CONFIG_FIELD_NUMBER: _ClassVar[int]
            client_to_agent_config: ReasoningEngineSpec.DeploymentSpec.AgentGatewayConfig.Route
            agent_to_anywhere_config: ReasoningEngineSpec.DeploymentSpec.AgentGatewayConfig.Route
            def __init__(self, client_to_agent_config: _Optional[_Union[ReasoningEngineSpec.DeploymentSpec.AgentGatewayConfig.Route, _Mapping]] = ..., agent_to_anywhere_config: _Optional[_Union[ReasoningEngineSpec.DeploymentSpec.AgentGatewayConfig.Route, _Mapping]] = ...) -> None: ...
        ENV_FIELD_NUMBER: _ClassVar[int]
        SECRET_ENV_FIELD_NUMBER: _ClassVar[int]
        PSC_INTERFACE_CONFIG_FIELD_NUMBER: _ClassVar[int]
        MIN_INSTANCES_FIELD_NUMBER: _ClassVar[int]
        MAX_INSTANCES_FIELD_NUMBER: _ClassVar[int]
        RESOURCE_LIMITS_FIELD_NUMBER: _ClassVar[int]
        CONTAINER_CONCURRENCY_FIELD_NUMBER: _ClassVar[int]
        AGENT_GATEWAY_CONFIG_FIELD_NUMBER: _ClassVar[int]
        AGENT_SERVER_MODE_FIELD_NUMBER: _ClassVar[int]
        KEEP_ALIVE_PROBE_FIELD_NUMBER: _ClassVar[int]
        env: _containers.RepeatedCompositeFieldContainer[EnvVar]
        secret_env: _containers.RepeatedCompositeFieldContainer[SecretEnvVar]
        psc_interface_config: PscInterfaceConfig
        min_instances: int
        max_instances: int
        resource_limits: _containers.ScalarMap[str, str]
        container_concurrency: int
        agent_gateway_config: ReasoningEngineSpec.DeploymentSpec.AgentGatewayConfig
        agent_server_mode: ReasoningEngineSpec.DeploymentSpec.AgentServerMode
        keep_alive_probe: KeepAliveProbe
        def __init__(self, env: _Optional[_Iterable[_Union[EnvVar, _Mapping]]] = ..., secret_env: _Optional[_Iterable[_Union[SecretEnvVar, _Mapping]]] = ..., psc_interface_config: _Optional[_Union[PscInterfaceConfig, _Mapping]] = ..., min_instances: _Optional[int] = ..., max_instances: _Optional[int] = ..., resource_limits: _Optional[_Mapping[str, str]] = ..., container_concurrency: _Optional[int] = ..., agent_gateway_config: _Optional[_Union[ReasoningEngineSpec.DeploymentSpec.AgentGatewayConfig, _Mapping]] = ..., agent_server_mode: _Optional[_Union[ReasoningEngineSpec.DeploymentSpec.AgentServerMode, str]] = ..., keep_alive_probe: _Optional[_Union[KeepAliveProbe, _Mapping]] = ...) -> None: ...
    class SourceCodeSpec(_message.Message):
        __slots__ = ("inline_source", "developer_connect_source", "agent_config_source", "git_source", "python_spec", "image_spec")
        class InlineSource(_message.Message):
            __slots__ = ("source_archive",)
            SOURCE_ARCHIVE_FIELD_NUMBER: _ClassVar[int]
            source_archive: bytes
            def __init__(self, source_archive: _Optional[bytes] = ...) -> None: ...
        class ImageSpec(_message.Message):
            __slots__ = ("build_args",)
            class BuildArgsEntry(_message.Message):
                __slots__ = ("key", "value")
                KEY_FIELD_NUMBER: _ClassVar[int]
                VALUE_FIELD_NUMBER: _ClassVar[int]
                key: str
                value: str
                def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
            BUILD_ARGS_FIELD_NUMBER: _ClassVar[int]
            build_args: _containers.ScalarMap[str, str]
            def __init__(self, build_args: _Optional[_Mapping[str, str]] = ...) -> None: ...
        class DeveloperConnectConfig(_message.Message):
            __slots__ = ("git_repository_link", "dir", "revision")
            GIT_REPOSITORY_LINK_FIELD_NUMBER: _ClassVar[int]
            DIR_FIELD_NUMBER: _ClassVar[int]
            REVISION_FIELD_NUMBER: _ClassVar[int]
            git_repository_link: str
            dir: str
            revision: str
            def __init__(self, git_repository_link: _Optional[str] = ..., dir: _Optional[str] = ..., revision: _Optional[str] = ...) -> None: ...
        class DeveloperConnectSource(_message.Message):
            __slots__ = ("config",)
            CONFIG_FIELD_NUMBER: _ClassVar[int]
            config: ReasoningEngineSpec.SourceCodeSpec.DeveloperConnectConfig
            def __init__(self, config: _Optional[_Union[ReasoningEngineSpec.SourceCodeSpec.DeveloperConnectConfig, _Mapping]] = ...) -> None: ...
        class PythonSpec(_message.Message):
            __slots__ = ("version", "entrypoint_module", "entrypoint_object", "requirements_file")
            VERSION_FIELD_NUMBER: _ClassVar[int]
            ENTRYPOINT_MODULE_FIELD_NUMBER: _ClassVar[int]
            ENTRYPOINT_OBJECT_FIELD_NUMBER: _ClassVar[int]
            REQUIREMENTS_FILE_FIELD_NUMBER: _ClassVar[int]
            version: str
            entrypoint_module: str
            entrypoint_object: str
            requirements_file: str
            def __init__(self, version: _Optional[str] = ..., entrypoint_module: _Optional[str] = ..., entrypoint_object: _Optional[str] = ..., requirements_file: _Optional[str] = ...) -> None: ...
        class AgentConfigSource(_message.Message):
            __slots__ = ("adk_config", "inline_source")
            class AdkConfig(_message.Message):
                __slots__ = ("json_config",)
                JSON_CONFIG_FIELD_NUMBER: _ClassVar[int]
                json_config: _struct_pb2.Struct
                def __init__(self, json_config: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ...) -> None: ...
            ADK_CONFIG_FIELD_NUMBER: _ClassVar[int]
            INLINE_SOURCE_FIELD_NUMBER: _ClassVar[int]
            adk_config: ReasoningEngineSpec.SourceCodeSpec.AgentConfigSource.AdkConfig
            inline_source: ReasoningEngineSpec.SourceCodeSpec.InlineSource
            def __init__(self, adk_config: _Optional[_Union[ReasoningEngineSpec.SourceCodeSpec.AgentConfigSource.AdkConfig, _Mapping]] = ..., inline_source: _Optional[_Union[ReasoningEngineSpec.SourceCodeSpec.InlineSource, _Mapping]] = ...) -> None: ...
        class GitSource(_message.Message):
            __slots__ = ("url", "dir", "revision")
            URL_FIELD_NUMBER: _ClassVar[int]
            DIR_FIELD_NUMBER: _ClassVar[int]
            REVISION_FIELD_NUMBER: _ClassVar[int]
            url: str
            dir: str
            revision: str
            def __init__(self, url: _Optional[str] = ..., dir: _Optional[str] = ..., revision: _Optional[str] = ...) -> None: ...
        INLINE_SOURCE_FIELD_NUMBER: _ClassVar[int]
        DEVELOPER_CONNECT_SOURCE_FIELD_NUMBER: _ClassVar[int]
        AGENT_CONFIG_SOURCE_FIELD_NUMBER: _ClassVar[int]
        GIT_SOURCE_FIELD_NUMBER: _ClassVar[int]
        PYTHON_SPEC_FIELD_NUMBER: _ClassVar[int]
        IMAGE_SPEC_FIELD_NUMBER: _ClassVar[int]
        inline_source: ReasoningEngineSpec.SourceCodeSpec.InlineSource
        developer_connect_source: ReasoningEngineSpec.SourceCodeSpec.DeveloperConnectSource
        agent_config_source: ReasoningEngineSpec.SourceCodeSpec.AgentConfigSource
        git_source: ReasoningEngineSpec.SourceCodeSpec.GitSource
        python_spec: ReasoningEngineSpec.SourceCodeSpec.PythonSpec
        image_spec: ReasoningEngineSpec.SourceCodeSpec.ImageSpec
        def __init__(self, inline_source: _Optional[_Union[ReasoningEngineSpec.SourceCodeSpec.InlineSource, _Mapping]] = ..., developer_connect_source: _Optional[_Union[ReasoningEngineSpec.SourceCodeSpec.DeveloperConnectSource, _Mapping]] = ..., agent_config_source: _Optional[_Union[ReasoningEngineSpec.SourceCodeSpec.AgentConfigSource, _Mapping]] = ..., git_source: _Optional[_Union[ReasoningEngineSpec.SourceCodeSpec.GitSource, _Mapping]] = ..., python_spec: _Optional[_Union[ReasoningEngineSpec.SourceCodeSpec.PythonSpec, _Mapping]] = ..., image_spec: _Optional[_Union[ReasoningEngineSpec.SourceCodeSpec.ImageSpec, _Mapping]] = ...) -> None: ...
    class ContainerSpec(_message.Message):
        __slots__ = ("image_uri", "port")
        IMAGE_URI_FIELD_NUMBER: _ClassVar[int]
        PORT_FIELD_NUMBER: _ClassVar[int]
        image_uri: str
        port: int
        def __init__(self, image_uri: _Optional[str] = ..., port: _Optional[int] = ...) -> None: ...
    class BuildSpec(_message.Message):
        __slots__ = ("worker_pool", "service_account")
        WORKER_POOL_FIELD_NUMBER: _ClassVar[int]
        SERVICE_ACCOUNT_FIELD_NUMBER: _ClassVar[int]
        worker_pool: str
        service_account: str
        def __init__(self, worker_pool: _Optional[str] = ..., service_account: _Optional[str] = ...) -> None: ...
    SERVICE_ACCOUNT_FIELD_NUMBER: _ClassVar[int]
    PACKAGE_SPEC_FIELD_NUMBER: _ClassVar[int]
    CLASS_METHODS_FIELD_NUMBER: _ClassVar[int]
    DEPLOYMENT_SPEC_FIELD_NUMBER: _ClassVar[int]
    AGENT_FRAMEWORK_FIELD_NUMBER: _ClassVar[int]
    SOURCE_CODE_SPEC_FIELD_NUMBER: _ClassVar[int]
    CONTAINER_SPEC_FIELD_NUMBER: _ClassVar[int]
    IDENTITY_TYPE_FIELD_NUMBER: _ClassVar[int]
    BUILD_SPEC_FIELD_NUMBER: _ClassVar[int]
    AGENT_CARD_FIELD_NUMBER: _ClassVar[int]
    EFFECTIVE_IDENTITY_FIELD_NUMBER: _ClassVar[int]
    service_account: str
    package_spec: ReasoningEngineSpec.PackageSpec
    class_methods: _containers.RepeatedCompositeFieldContainer[_struct_pb2.Struct]
    deployment_spec: ReasoningEngineSpec.DeploymentSpec
    agent_framework: str
    source_code_spec: ReasoningEngineSpec.SourceCodeSpec
    container_spec: ReasoningEngineSpec.ContainerSpec
    identity_type: ReasoningEngineSpec.IdentityType
    build_spec: ReasoningEngineSpec.BuildSpec
    agent_card: _struct_pb2.Struct
    effective_identity: str
    def __init__(self, service_account: _Optional[str] = ..., package_spec: _Optional[_Union[ReasoningEngineSpec.PackageSpec, _Mapping]] = ..., class_methods: _Optional[_Iterable[_Union[_struct_pb2.Struct, _Mapping]]] = ..., deployment_spec: _Optional[_Union[ReasoningEngineSpec.DeploymentSpec, _Mapping]] = ..., agent_framework: _Optional[str] = ..., source_code_spec: _Optional[_Union[ReasoningEngineSpec.SourceCodeSpec, _Mapping]] = ..., container_spec: _Optional[_Union[ReasoningEngineSpec.ContainerSpec, _Mapping]] = ..., identity_type: _Optional[_Union[ReasoningEngineSpec.IdentityType, str]] = ..., build_spec: _Optional[_Union[ReasoningEngineSpec.BuildSpec, _Mapping]] = ..., agent_card: _Optional[_Union[_struct_pb2.Struct, _Mapping]] = ..., effective_identity: _Optional[str] = ...) -> None: ...

class EnvVar(_message.Message):
    __slots__ = ("name", "value")
    NAME_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    name: str
    value: str
    def __init__(self, name: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...

class SecretEnvVar(_message.Message):
    __slots__ = ("name", "secret_ref")
    NAME_FIELD_NUMBER: _ClassVar[int]
    SECRET_REF_FIELD_NUMBER: _ClassVar[int]
    name: str
    secret_ref: SecretRef
    def __init__(self, name: _Optional[str] = ..., secret_ref: _Optional[_Union[SecretRef, _Mapping]] = ...) -> None: ...

class SecretRef(_message.Message):
    __slots__ = ("secret", "version")
    SECRET_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    secret: str
    version: str
    def __init__(self, secret: _Optional[str] = ..., version: _Optional[str] = ...) -> None: ...

class PscInterfaceConfig(_message.Message):
    __slots__ = ("network_attachment", "dns_peering_configs")
    NETWORK_ATTACHMENT_FIELD_NUMBER: _ClassVar[int]
    DNS_PEERING_CONFIGS_FIELD_NUMBER: _ClassVar[int]
    network_attachment: str
    dns_peering_configs: _containers.RepeatedCompositeFieldContainer[DnsPeeringConfig]
    def __init__(self, network_attachment: _Optional[str] = ..., dns_peering_configs: _Optional[_Iterable[_Union[DnsPeeringConfig, _Mapping]]] = ...) -> None: ...

class DnsPeeringConfig(_message.Message):
    __slots__ = ("domain", "target_project", "target_network")
    DOMAIN_FIELD_NUMBER: _ClassVar[int]
    TARGET_PROJECT_FIELD_NUMBER: _ClassVar[int]
    TARGET_NETWORK_FIELD_NUMBER: _ClassVar[int]
    domain: str
    target_project: str
    target_network: str
    def __init__(self, domain: _Optional[str] = ..., target_project: _Optional[str] = ..., target_network: _Optional[str] = ...) -> None: ...

class KeepAliveProbe(_message.Message):
    __slots__ = ("http_get", "max_seconds")
    class HttpGet(_message.Message):
        __slots__ = ("path", "port")
        PATH_FIELD_NUMBER: _ClassVar[int]
        PORT_FIELD_NUMBER: _ClassVar[int]
        path: str
        port: int
        def __init__(self, path: _Optional[str] = ..., port: _Optional[int] = ...) -> None: ...
    HTTP_GET_FIELD_NUMBER: _ClassVar[int]
    MAX_SECONDS_FIELD_NUMBER: _ClassVar[int]
    http_get: KeepAliveProbe.HttpGet
    max_seconds: int
    def __init__(self, http_get: _Optional[_Union[KeepAliveProbe.HttpGet, _Mapping]] = ..., max_seconds: _Optional[int] = ...) -> None: ...
