"""Attributes that describe what a module needs, and what a device offers."""

from __future__ import annotations

from typing import Self

from mlir_builtin import ArrayAttr, IntegerAttr, i32
from mlir_core import Attribute, AttributeParser, AttributePrinter, OptionalParameter, Parameter, TupleOf, Type
from mlir_spirv.attributes.cases import ScopeAttr
from mlir_spirv.dialect import spirv
from mlir_spirv.enums import Capability, ClientAPI, DeviceType, Extension, Vendor, Version
from mlir_spirv.syntax import SignedWord, Word, parse_case, parse_word

_UNKNOWN_DEVICE = 0x7FFFFFFF


@spirv.attribute("vce")
class VceAttr(Attribute):
    """A version, capabilities and extensions: `#spirv.vce<v1.0, [Shader], [SPV_KHR_8bit_storage]>`."""

    opening = "<"
    version = Parameter(Version)
    capabilities = Parameter(TupleOf(Capability), default=())
    extensions = Parameter(TupleOf(Extension), default=())

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        version = parse_case(parser, Version)
        parser.expect(",")
        capabilities = parser.parse_list(lambda: parse_case(parser, Capability), "[")
        parser.expect(",")
        extensions = parser.parse_list(lambda: parse_case(parser, Extension), "[")
        parser.expect(">")
        return cls(version, capabilities, extensions)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("<", self.version, ", [", self.capabilities, "], [", self.extensions, "]>")


@spirv.attribute("coop_matrix_props_khr")
class CooperativeMatrixPropertiesKHRAttr(Attribute):
    """One kind of cooperative multiply-add that a device supports."""

    m_size = Parameter(SignedWord)
    n_size = Parameter(SignedWord)
    k_size = Parameter(SignedWord)
    a_type = Parameter(Type)
    b_type = Parameter(Type)
    c_type = Parameter(Type)
    result_type = Parameter(Type)
    acc_sat = Parameter(bool)
    scope = Parameter(ScopeAttr)
    syntax = "`<` struct(params) `>`"


@spirv.attribute("coop_matrix_props_nv")
class CooperativeMatrixPropertiesNVAttr(Attribute):
    """Likewise for NVIDIA's extension, which cannot saturate."""

    m_size = Parameter(SignedWord)
    n_size = Parameter(SignedWord)
    k_size = Parameter(SignedWord)
    a_type = Parameter(Type)
    b_type = Parameter(Type)
    c_type = Parameter(Type)
    result_type = Parameter(Type)
    scope = Parameter(ScopeAttr)
    syntax = "`<` struct(params) `>`"


@spirv.attribute("resource_limits")
class ResourceLimitsAttr(Attribute):
    """The limits of a device. The defaults are the least that Vulkan guarantees."""

    max_compute_shared_memory_size = Parameter(SignedWord, default=16384)
    max_compute_workgroup_invocations = Parameter(SignedWord, default=128)
    max_compute_workgroup_size = Parameter(ArrayAttr, default=ArrayAttr(IntegerAttr(n, i32) for n in (128, 128, 64)))
    subgroup_size = Parameter(SignedWord, default=32)
    min_subgroup_size = OptionalParameter(SignedWord)
    max_subgroup_size = OptionalParameter(SignedWord)
    cooperative_matrix_properties_khr = OptionalParameter(ArrayAttr)
    cooperative_matrix_properties_nv = OptionalParameter(ArrayAttr)
    syntax = "`<` struct(params) `>`"


@spirv.attribute("target_env")
class TargetEnvAttr(Attribute):
    """A device: `#spirv.target_env<#spirv.vce<...>, api=Vulkan, AMD:DiscreteGPU:7, #spirv.resource_limits<>>`."""

    opening = "<"
    vce = Parameter(VceAttr)
    limits = Parameter(ResourceLimitsAttr, default=ResourceLimitsAttr())
    client_api = Parameter(ClientAPI, default=ClientAPI.Unknown)
    vendor = Parameter(Vendor, default=Vendor.Unknown)
    device_type = Parameter(DeviceType, default=DeviceType.Unknown)
    device_id = Parameter(Word, default=_UNKNOWN_DEVICE)

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        vce = parser.parse_attribute_of(VceAttr)
        parser.expect(",")
        given: dict[str, int] = {}
        if parser.accept("api"):
            parser.expect("=")
            given["client_api"] = parse_case(parser, ClientAPI)
            parser.expect(",")
        if parser.peek_keyword():
            given["vendor"] = parse_case(parser, Vendor)
            if parser.accept(":"):
                given["device_type"] = parse_case(parser, DeviceType)
                if parser.accept(":"):
                    given["device_id"] = parse_word(parser)
            parser.expect(",")
        limits = parser.parse_attribute_of(ResourceLimitsAttr)
        parser.expect(">")
        return cls(vce, limits, **given)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("<", self.vce)
        if self.client_api is not ClientAPI.Unknown:
            printer.write(", api=", self.client_api)
        has_id = self.device_id != _UNKNOWN_DEVICE
        has_type = has_id or self.device_type is not DeviceType.Unknown
        if has_type or self.vendor is not Vendor.Unknown:
            printer.write(", ", self.vendor)
        if has_type:
            printer.write(":", self.device_type)
        if has_id:
            printer.write(":", self.device_id)
        printer.write(", ", self.limits, ">")
