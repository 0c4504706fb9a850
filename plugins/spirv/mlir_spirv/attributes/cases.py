"""An attribute for each enumeration: `#spirv.scope<Device>`."""

from mlir_core import Attribute, Parameter
from mlir_spirv import enums
from mlir_spirv.dialect import spirv


@spirv.attribute("addressing_model")
class AddressingModelAttr(Attribute):
    value = Parameter(enums.AddressingModel)


@spirv.attribute("built_in")
class BuiltInAttr(Attribute):
    value = Parameter(enums.BuiltIn)


@spirv.attribute("capability")
class CapabilityAttr(Attribute):
    value = Parameter(enums.Capability)


@spirv.attribute("client_api")
class ClientAPIAttr(Attribute):
    value = Parameter(enums.ClientAPI)


@spirv.attribute("coop_matrix_layout_khr")
class CooperativeMatrixLayoutKHRAttr(Attribute):
    value = Parameter(enums.CooperativeMatrixLayoutKHR)


@spirv.attribute("cooperative_matrix_operands_khr")
class CooperativeMatrixOperandsKHRAttr(Attribute):
    value = Parameter(enums.CooperativeMatrixOperandsKHR)


@spirv.attribute("coop_matrix_use_khr")
class CooperativeMatrixUseKHRAttr(Attribute):
    value = Parameter(enums.CooperativeMatrixUseKHR)


@spirv.attribute("decoration")
class DecorationAttr(Attribute):
    value = Parameter(enums.Decoration)


@spirv.attribute("device_type")
class DeviceTypeAttr(Attribute):
    value = Parameter(enums.DeviceType)


@spirv.attribute("dim")
class DimAttr(Attribute):
    value = Parameter(enums.Dim)


@spirv.attribute("execution_mode")
class ExecutionModeAttr(Attribute):
    value = Parameter(enums.ExecutionMode)


@spirv.attribute("execution_model")
class ExecutionModelAttr(Attribute):
    value = Parameter(enums.ExecutionModel)


@spirv.attribute("ext")
class ExtensionAttr(Attribute):
    value = Parameter(enums.Extension)


@spirv.attribute("f_p_encoding")
class FPEncodingAttr(Attribute):
    value = Parameter(enums.FPEncoding)


@spirv.attribute("fastmath_mode")
class FPFastMathModeAttr(Attribute):
    value = Parameter(enums.FPFastMathMode)


@spirv.attribute("fp_rounding_mode")
class FPRoundingModeAttr(Attribute):
    value = Parameter(enums.FPRoundingMode)


@spirv.attribute("function_control")
class FunctionControlAttr(Attribute):
    value = Parameter(enums.FunctionControl)


@spirv.attribute("group_operation")
class GroupOperationAttr(Attribute):
    value = Parameter(enums.GroupOperation)


@spirv.attribute("image_arrayed_info")
class ImageArrayedInfoAttr(Attribute):
    value = Parameter(enums.ImageArrayedInfo)


@spirv.attribute("image_depth_info")
class ImageDepthInfoAttr(Attribute):
    value = Parameter(enums.ImageDepthInfo)


@spirv.attribute("image_format")
class ImageFormatAttr(Attribute):
    value = Parameter(enums.ImageFormat)


@spirv.attribute("image_operands")
class ImageOperandsAttr(Attribute):
    value = Parameter(enums.ImageOperands)


@spirv.attribute("image_sampler_use_info")
class ImageSamplerUseInfoAttr(Attribute):
    value = Parameter(enums.ImageSamplerUseInfo)


@spirv.attribute("image_sampling_info")
class ImageSamplingInfoAttr(Attribute):
    value = Parameter(enums.ImageSamplingInfo)


@spirv.attribute("linkage_type")
class LinkageTypeAttr(Attribute):
    value = Parameter(enums.LinkageType)


@spirv.attribute("load_cache_control")
class LoadCacheControlAttr(Attribute):
    value = Parameter(enums.LoadCacheControl)


@spirv.attribute("loop_control")
class LoopControlAttr(Attribute):
    value = Parameter(enums.LoopControl)


@spirv.attribute("matrixLayout")
class MatrixLayoutAttr(Attribute):
    value = Parameter(enums.MatrixLayout)


@spirv.attribute("memory_access")
class MemoryAccessAttr(Attribute):
    value = Parameter(enums.MemoryAccess)


@spirv.attribute("memory_model")
class MemoryModelAttr(Attribute):
    value = Parameter(enums.MemoryModel)


@spirv.attribute("memory_semantics")
class MemorySemanticsAttr(Attribute):
    value = Parameter(enums.MemorySemantics)


@spirv.attribute("opcode")
class OpcodeAttr(Attribute):
    value = Parameter(enums.Opcode)


@spirv.attribute("packed_vector_format")
class PackedVectorFormatAttr(Attribute):
    value = Parameter(enums.PackedVectorFormat)


@spirv.attribute("scope")
class ScopeAttr(Attribute):
    value = Parameter(enums.Scope)


@spirv.attribute("selection_control")
class SelectionControlAttr(Attribute):
    value = Parameter(enums.SelectionControl)


@spirv.attribute("storage_class")
class StorageClassAttr(Attribute):
    value = Parameter(enums.StorageClass)


@spirv.attribute("store_cache_control")
class StoreCacheControlAttr(Attribute):
    value = Parameter(enums.StoreCacheControl)


@spirv.attribute("vendor")
class VendorAttr(Attribute):
    value = Parameter(enums.Vendor)


@spirv.attribute("version")
class VersionAttr(Attribute):
    value = Parameter(enums.Version)
